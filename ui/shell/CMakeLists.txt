puzzlebox_library(ui_shell WIDGETS
    SOURCES
        continue_card.cpp continue_card.h game_card.cpp game_card.h home_page.cpp home_page.h
        keys_card.cpp keys_card.h main_window.cpp main_window.h puzzle_file.cpp puzzle_file.h
        rail.cpp rail.h settings_page.cpp settings_page.h shell.cpp shell.h single_instance.cpp
        single_instance.h
    USES ui_history ui_replay PRIVATE Qt6::Network)
