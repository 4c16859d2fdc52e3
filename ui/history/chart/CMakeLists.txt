puzzlebox_library(ui_chart WIDGETS
    SOURCES
        score_chart.cpp score_chart.h series.cpp series.h
    USES ui_widgets PRIVATE Qt6::Charts)
