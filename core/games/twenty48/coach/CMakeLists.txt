puzzlebox_library(twenty48_coach
    SOURCES
        benchmarks.cpp benchmarks.h coach.cpp coach.h judgement.cpp judgement.h reviewer.cpp
        reviewer.h wording.cpp wording.h
    USES twenty48_rules twenty48_weights)
