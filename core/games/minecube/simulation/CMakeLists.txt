puzzlebox_library(minecube_simulation
    SOURCES blind_walkers.cpp blind_walkers.h sample.cpp sample.h simulation.cpp simulation.h
    USES minecube_odds)
