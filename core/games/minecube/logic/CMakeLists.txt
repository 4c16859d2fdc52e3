puzzlebox_library(minecube_logic
    SOURCES
        deducer.cpp deducer.h
        patch.cpp patch.h
        survey.cpp survey.h
    USES minecube_field)
