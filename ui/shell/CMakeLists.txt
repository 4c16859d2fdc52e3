puzzlebox_library(ui_shell WIDGETS
    SOURCES
        banners.cpp banners.h calendar_page.cpp calendar_page.h daily_calendar.cpp daily_calendar.h
        daily_card.cpp daily_card.h data_card.cpp data_card.h friend_dialog.cpp friend_dialog.h
        game_card.cpp game_card.h home_page.cpp home_page.h keys_card.cpp keys_card.h
        main_window.cpp main_window.h open_dialog.cpp open_dialog.h opening.cpp opening.h rail.cpp
        rail.h settings_page.cpp settings_page.h shell.cpp shell.h shell_opening.cpp
        single_instance.cpp single_instance.h unsaved_games.cpp unsaved_games.h your_games_page.cpp
        your_games_page.h
    USES ui_history ui_replay PRIVATE Qt6::Network)
