puzzlebox_library(minecube_aids
    SOURCES clicks.cpp clicks.h reckoning.cpp reckoning.h
    USES minecube_rules)
