puzzlebox_library(ui_tower WIDGETS
    SOURCES
        board/decision.cpp board/decision.h board/floor_list.cpp board/floor_list.h
        board/forecast.cpp board/forecast.h board/hero_controls.cpp board/hero_controls.h
        board/narration.cpp board/narration.h board/scene.cpp board/scene.h board/sprites.cpp
        board/sprites.h board/tower_board.cpp board/tower_board.h controls.h editor/editor_board.cpp
        editor/editor_board.h editor/editor_drawer.cpp editor/editor_drawer.h
        editor/editor_model.cpp editor/editor_model.h editor/floor_canvas.cpp editor/floor_canvas.h
        editor/property_form.cpp editor/property_form.h editor/shelf_panel.cpp editor/shelf_panel.h
        editor/tile_palette.cpp editor/tile_palette.h entry.cpp entry.h how_to_play.cpp
        how_to_play.h maker/damage_table.cpp maker/damage_table.h maker/floor_plans.cpp
        maker/floor_plans.h maker/kept_params.cpp maker/kept_params.h maker/list_form.h
        maker/maker.cpp maker/maker.h maker/mota_export.cpp maker/mota_export.h
        maker/numbers_form.cpp maker/numbers_form.h maker/params_form.cpp maker/params_form.h
        maker/workbench.cpp maker/workbench.h panels/floor_monsters.cpp panels/floor_monsters.h
        panels/manual.cpp panels/manual.h panels/picture_choice.cpp panels/picture_choice.h
        panels/side_cards.cpp panels/side_cards.h panels/targets.cpp panels/targets.h tower_view.cpp
        tower_view.h
    USES ui_sharing PRIVATE tower_game tower_images tower_mota)

file(GLOB sprites CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/tower/*.svg")
qt_add_resources(ui_tower tower_sprites PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES ${sprites})
