puzzlebox_library(twenty48_board
    SOURCES
        board.cpp board.h direction.h notation.cpp notation.h
    USES core_formats)
