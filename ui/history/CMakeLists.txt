add_subdirectory(chart)

puzzlebox_library(ui_history WIDGETS
    SOURCES
        average_drawer.cpp average_drawer.h chart_card.cpp chart_card.h details_drawer.cpp
        details_drawer.h filter_bar.cpp filter_bar.h history_page.cpp history_page.h
        history_table.cpp history_table.h period_card.cpp period_card.h phases_card.cpp
        phases_card.h
    USES ui_library
    PRIVATE ui_chart)
