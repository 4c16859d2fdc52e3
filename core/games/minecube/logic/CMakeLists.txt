puzzlebox_library(minecube_logic
    SOURCES
        deducer.cpp deducer.h
        patch.cpp patch.h
        proof.cpp proof.h
        survey.cpp survey.h
    USES minecube_field)
