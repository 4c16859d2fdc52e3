add_subdirectory(board)
add_subdirectory(solver)
add_subdirectory(rules)
add_subdirectory(import)
add_subdirectory(coach)
add_subdirectory(teacher)

puzzlebox_library(sliding_game
    SOURCES game.cpp game.h
    USES sliding_rules
    PRIVATE sliding_coach sliding_import sliding_teacher)
