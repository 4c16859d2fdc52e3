puzzlebox_library(tower_rules
    SOURCES
        notes.cpp notes.h rules.cpp rules.h
    USES tower_generator)
