puzzlebox_library(twenty48_rules SOURCES packing.cpp rules.cpp rules.h USES core_model twenty48_board)
