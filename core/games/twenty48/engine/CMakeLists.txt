puzzlebox_library(twenty48_engine
    SOURCES
        bitboard.cpp bitboard.h narrowing.cpp narrowing.h network.h scale.cpp scale.h search.cpp
        search.h tuples.h weights_file.cpp weights_file.h
    USES twenty48_board)
