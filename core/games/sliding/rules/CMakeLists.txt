puzzlebox_library(sliding_rules
    SOURCES packing.cpp practice.cpp practice.h rules.cpp rules.h
    USES core_model sliding_board)
