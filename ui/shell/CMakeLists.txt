puzzlebox_library(ui_shell WIDGETS
    SOURCES
        main_window.cpp main_window.h rail.cpp rail.h settings/data_card.cpp settings/data_card.h
        settings/keys_card.cpp settings/keys_card.h settings/settings_page.cpp
        settings/settings_page.h shell.cpp shell.h shell_opening.cpp shell_training.cpp
        single_instance.cpp single_instance.h
    USES ui_history ui_home ui_play ui_replay ui_train
    PRIVATE Qt6::Network)
