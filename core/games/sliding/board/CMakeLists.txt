puzzlebox_library(sliding_board
    SOURCES
        board.cpp board.h
        notation.cpp notation.h
        scramble.cpp scramble.h
    USES core_formats)
