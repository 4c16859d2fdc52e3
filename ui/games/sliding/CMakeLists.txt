puzzlebox_library(ui_sliding WIDGETS
    SOURCES
        appearance.cpp appearance.h appearance_drawer.cpp appearance_drawer.h controls.h entry.cpp
        entry.h how_to_play.cpp how_to_play.h narration.cpp narration.h sliding_board.cpp
        sliding_board.h sliding_view.cpp sliding_view.h solve_cards.cpp solve_cards.h tile_grid.cpp
        tile_grid.h
    USES ui_results PRIVATE sliding_game)
