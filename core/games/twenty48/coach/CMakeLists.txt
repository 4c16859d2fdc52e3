puzzlebox_library(twenty48_coach
    SOURCES
        coach.cpp coach.h judgement.cpp judgement.h reviewer.cpp reviewer.h wording.cpp wording.h
    USES core_coaching twenty48_rules twenty48_weights)
