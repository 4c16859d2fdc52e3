puzzlebox_library(tower_coach
    SOURCES
        best_known.cpp best_known.h coach.cpp coach.h hint.cpp hint.h loss.cpp loss.h medal.h
        played_route.cpp played_route.h reviewer.cpp reviewer.h
    USES core_coaching tower_rules)
