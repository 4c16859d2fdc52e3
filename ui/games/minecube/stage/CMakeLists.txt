puzzlebox_library(ui_minecube_stage WIDGETS
    SOURCES
        blocks.cpp blocks.h layer_map.cpp layer_map.h legend.cpp legend.h move_button.cpp
        move_button.h overlay.cpp overlay.h stage.cpp stage.h viewport.cpp viewport.h
    USES ui_minecube_render ui_minecube_scene)
