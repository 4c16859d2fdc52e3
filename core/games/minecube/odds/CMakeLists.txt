puzzlebox_library(minecube_odds
    SOURCES
        combination.cpp combination.h component.cpp component.h counting_limits.h deduction.cpp
        deduction.h estimate.cpp estimate.h forecast.cpp forecast.h join.cpp join.h join_tree.cpp
        join_tree.h layout_counts.cpp layout_counts.h odds.cpp odds.h position_json.cpp
        position_json.h projection.cpp projection.h region_boundary.cpp region_boundary.h table.cpp
        table.h ways.cpp ways.h
    USES minecube_field)
