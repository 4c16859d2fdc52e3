puzzlebox_library(ui_minecube_panel WIDGETS
    SOURCES
        analysis_card.cpp analysis_card.h inspector_card.cpp inspector_card.h numbers_card.cpp
        numbers_card.h radar_card.cpp radar_card.h status_card.cpp status_card.h tools_card.cpp
        tools_card.h whole_cube.cpp whole_cube.h
    USES ui_minecube_board)
