puzzlebox_library(tower_coach
    SOURCES
        ascent.cpp ascent.h benchmarks.cpp benchmarks.h coach.cpp coach.h hint.cpp hint.h
        reviewer.cpp reviewer.h
    USES tower_rules)
