puzzlebox_library(ui_minecube_panel WIDGETS
    SOURCES
        analysis_card.cpp analysis_card.h inspector_card.cpp inspector_card.h radar_card.cpp
        radar_card.h status_card.cpp status_card.h
    USES ui_minecube_board)
