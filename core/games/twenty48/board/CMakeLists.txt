puzzlebox_library(twenty48_board
    SOURCES
        board.cpp board.h board_json.cpp board_json.h direction.h notation.cpp notation.h
    USES core_formats)
