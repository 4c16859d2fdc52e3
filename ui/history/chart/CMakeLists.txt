puzzlebox_library(ui_chart WIDGETS
    SOURCES
        score_chart.cpp score_chart.h series.cpp series.h
    USES ui_kit PRIVATE Qt6::Charts)
