puzzlebox_library(ui_play WIDGETS
    SOURCES
        game_header.cpp game_header.h game_page.cpp game_page.h generation_card.cpp
        generation_card.h help/help_drawer.cpp help/help_drawer.h help/help_offer.cpp
        help/help_offer.h help/key_table.cpp help/key_table.h help/lesson_player.cpp
        help/lesson_player.h help/lesson_stage.cpp help/lesson_stage.h hint_card.cpp hint_card.h
        pause_cover.cpp pause_cover.h settings_form.cpp settings_form.h
    USES ui_sharing)
