puzzlebox_library(twenty48_coach
    SOURCES
        cause.cpp cause.h coach.cpp coach.h features.cpp features.h grading.cpp grading.h
        judgement.cpp judgement.h reviewer.cpp reviewer.h styles.cpp styles.h wording.cpp wording.h
    USES core_coaching twenty48_rules twenty48_weights)
