puzzlebox_library(ui_twenty48 WIDGETS
    SOURCES
        autoplayer.cpp autoplayer.h controls.h end_panel.cpp end_panel.h entry.cpp entry.h
        score_card.cpp score_card.h tile_board.cpp tile_board.h tray.cpp tray.h twenty48_view.cpp
        twenty48_view.h value_badges.cpp value_badges.h
        lessons.cpp lessons.h narration.cpp narration.h
    USES ui_results PRIVATE twenty48_coach twenty48_game)
