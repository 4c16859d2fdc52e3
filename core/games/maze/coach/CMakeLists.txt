puzzlebox_library(maze_coach
    SOURCES
        benchmarks.cpp benchmarks.h coach.cpp coach.h reviewer.cpp reviewer.h
    USES maze_rules)
