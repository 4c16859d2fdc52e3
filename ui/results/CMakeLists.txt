puzzlebox_library(ui_results WIDGETS
    SOURCES
        comparison.cpp comparison.h daily_progress.cpp daily_progress.h figures.cpp figures.h
        game_details.cpp game_details.h group_menu.cpp group_menu.h result_card.cpp result_card.h
    USES ui_board)
