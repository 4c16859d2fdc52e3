add_subdirectory(chart)

puzzlebox_library(ui_history WIDGETS
    SOURCES
        chart_card.cpp chart_card.h details_drawer.cpp details_drawer.h filter_bar.cpp filter_bar.h
        history_page.cpp history_page.h history_table.cpp history_table.h
    USES ui_library
    PRIVATE ui_chart)
