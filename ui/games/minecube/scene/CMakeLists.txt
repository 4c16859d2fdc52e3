puzzlebox_library(ui_minecube_scene WIDGETS
    SOURCES
        analysis.cpp analysis.h camera.cpp camera.h controls.h face.cpp face.h player_input.cpp
        player_input.h scene.cpp scene.h
    USES minecube_aids minecube_odds minecube_rules ui_results)
