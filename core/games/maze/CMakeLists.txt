add_subdirectory(board)
add_subdirectory(generator)
add_subdirectory(rules)
add_subdirectory(coach)
add_subdirectory(teacher)
add_subdirectory(print)

puzzlebox_library(maze_game
    SOURCES game.cpp game.h
    USES maze_rules
    PRIVATE maze_coach maze_print maze_teacher)
