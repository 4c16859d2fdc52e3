puzzlebox_library(maze_board
    SOURCES
        flight.h graph.cpp graph.h maze.cpp maze.h maze_json.cpp maze_json.h move.cpp move.h
        shape.cpp shape.h solver.cpp solver.h
    USES core_formats)
