puzzlebox_library(ui_minecube_board WIDGETS
    SOURCES
        blocks.cpp blocks.h cell_view.cpp cell_view.h floor_layout.cpp floor_layout.h
        floor_stack.cpp floor_stack.h floors_view.cpp floors_view.h layer_map.cpp layer_map.h
        legend.cpp legend.h minecube_board.cpp minecube_board.h move_button.cpp move_button.h
        overlay.cpp overlay.h viewport.cpp viewport.h
    USES ui_minecube_render ui_minecube_scene)
