puzzlebox_library(maze_coach
    SOURCES clue.cpp clue.h coach.cpp coach.h reviewer.cpp reviewer.h
    USES core_coaching maze_rules)
