add_subdirectory(board)
add_subdirectory(engine)
add_subdirectory(training)
add_subdirectory(weights)
add_subdirectory(rules)
add_subdirectory(coach)
add_subdirectory(teacher)

puzzlebox_library(twenty48_game
    SOURCES game.cpp game.h
    USES twenty48_rules
    PRIVATE twenty48_coach twenty48_teacher)
