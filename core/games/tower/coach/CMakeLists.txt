puzzlebox_library(tower_coach
    SOURCES
        coach.cpp coach.h hint.cpp hint.h played_route.cpp played_route.h reviewer.cpp reviewer.h
    USES core_coaching tower_rules)
