puzzlebox_library(ui_twenty48 WIDGETS
    SOURCES
        autoplayer.cpp autoplayer.h controls.h entry.cpp entry.h how_to_play.cpp how_to_play.h
        narration.cpp narration.h score_card.cpp score_card.h tile_board.cpp tile_board.h tray.cpp
        tray.h twenty48_view.cpp twenty48_view.h value_badges.cpp value_badges.h win_card.cpp
        win_card.h
    USES ui_results PRIVATE twenty48_coach twenty48_game)
