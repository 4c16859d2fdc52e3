puzzlebox_library(ui_board WIDGETS
    SOURCES
        board_card.cpp board_card.h game_ui.cpp game_ui.h manual.h narrator.cpp narrator.h
        seed_field.cpp seed_field.h
    USES ui_models)
