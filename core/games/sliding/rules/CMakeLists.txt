puzzlebox_library(sliding_rules SOURCES rules.cpp rules.h USES core_play sliding_board)
