puzzlebox_library(sliding_board
    SOURCES
        area.cpp area.h
        board.cpp board.h
        graded_scramble.cpp graded_scramble.h
        grids_colours.cpp grids_colours.h
        notation.cpp notation.h
        objective.cpp objective.h
        phase.cpp phase.h
        scramble.cpp scramble.h
        typed_state.cpp typed_state.h
    USES core_formats)
