puzzlebox_library(ui_play WIDGETS
    SOURCES
        board_page.cpp board_page.h game_header.cpp game_header.h game_page.cpp game_page.h
        generation_card.cpp generation_card.h help/help_offer.cpp help/help_offer.h
        help/help_page.cpp help/help_page.h help/key_table.cpp help/key_table.h hint_card.cpp
        hint_card.h pause_cover.cpp pause_cover.h settings_form.cpp settings_form.h
    USES ui_sharing)
