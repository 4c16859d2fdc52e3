puzzlebox_library(ui_home WIDGETS
    SOURCES
        calendar_page.cpp calendar_page.h daily_calendar.cpp daily_calendar.h daily_card.cpp
        daily_card.h game_card.cpp game_card.h home_page.cpp home_page.h next_up_card.cpp
        next_up_card.h your_games_page.cpp your_games_page.h
    USES ui_results)
