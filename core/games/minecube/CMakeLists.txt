add_subdirectory(field)
add_subdirectory(odds)
add_subdirectory(simulation)
add_subdirectory(logic)
add_subdirectory(maps)
add_subdirectory(rules)
add_subdirectory(aids)
add_subdirectory(coach)
add_subdirectory(teacher)

puzzlebox_library(minecube_game
    SOURCES game.cpp game.h
    USES minecube_rules
    PRIVATE minecube_coach minecube_teacher)
