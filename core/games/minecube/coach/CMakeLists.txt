puzzlebox_library(minecube_coach
    SOURCES
        benchmarks.cpp benchmarks.h coach.cpp coach.h grading.cpp grading.h hint.cpp hint.h
        outlook.cpp outlook.h safe_walk.cpp safe_walk.h
    USES minecube_odds minecube_rules minecube_trials)
