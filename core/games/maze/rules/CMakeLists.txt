puzzlebox_library(maze_rules
    SOURCES
        exploration.cpp exploration.h notes.cpp notes.h rules.cpp rules.h setup.cpp setup.h
        wording.cpp wording.h
    USES core_model maze_generator)
