puzzlebox_library(ui_train WIDGETS
    SOURCES
        exercise_page.cpp exercise_page.h level_tile.cpp level_tile.h progress_cards.cpp
        progress_cards.h stars.cpp stars.h task_card.cpp task_card.h train_page.cpp train_page.h
    USES ui_play)
