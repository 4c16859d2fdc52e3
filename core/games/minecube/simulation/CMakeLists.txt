puzzlebox_library(minecube_simulation
    SOURCES sample.cpp sample.h simulation.cpp simulation.h
    USES minecube_odds)
