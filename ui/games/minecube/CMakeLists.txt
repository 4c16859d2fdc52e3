add_subdirectory(render)
add_subdirectory(scene)
add_subdirectory(board)
add_subdirectory(panel)

puzzlebox_library(ui_minecube WIDGETS
    SOURCES
        cover.cpp cover.h entry.cpp entry.h how_to_play.cpp how_to_play.h minecube_view.cpp
        minecube_view.h narration.cpp narration.h
    USES ui_results PRIVATE minecube_game ui_minecube_panel)
