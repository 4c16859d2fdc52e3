puzzlebox_library(sliding_rules SOURCES packing.cpp rules.cpp rules.h USES core_model sliding_board)
