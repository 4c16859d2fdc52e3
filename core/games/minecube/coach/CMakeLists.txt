puzzlebox_library(minecube_coach
    SOURCES
        coach.cpp coach.h grading.cpp grading.h hint.cpp hint.h position_analysis.cpp
        position_analysis.h proof_words.cpp proof_words.h safe_walk.cpp safe_walk.h
        spotlight.cpp spotlight.h
    USES core_coaching minecube_odds minecube_rules)
