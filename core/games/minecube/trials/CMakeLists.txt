puzzlebox_library(minecube_trials
    SOURCES sample.cpp sample.h simulation.cpp simulation.h
    USES minecube_odds)
