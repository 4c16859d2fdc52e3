puzzlebox_library(ui_play WIDGETS
    SOURCES
        board_card.cpp board_card.h clipboard.cpp clipboard.h code_box.cpp code_box.h comparison.cpp
        comparison.h covers.cpp covers.h daily_progress.cpp daily_progress.h drawer.cpp drawer.h
        figures.cpp figures.h game_details.cpp game_details.h game_header.cpp game_header.h
        game_page.cpp game_page.h game_ui.cpp game_ui.h generation_card.cpp generation_card.h
        group_menu.cpp group_menu.h help_drawer.cpp help_drawer.h help_offer.cpp help_offer.h
        hint_card.cpp hint_card.h key_table.cpp key_table.h lesson.h lesson_player.cpp
        lesson_player.h lesson_stage.cpp lesson_stage.h narrator.cpp narrator.h result_card.cpp
        result_card.h seed_field.cpp seed_field.h settings_form.cpp settings_form.h share_dialog.cpp
        share_dialog.h side_panel.cpp side_panel.h
    USES ui_models)
