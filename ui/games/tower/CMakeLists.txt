puzzlebox_library(ui_tower WIDGETS
    SOURCES
        blueprint.cpp blueprint.h controls.h damage_table.cpp damage_table.h entry.cpp entry.h
        floor_list.cpp floor_list.h floor_monsters.cpp floor_monsters.h forecast.cpp forecast.h
        kept_params.cpp kept_params.h lessons.cpp lessons.h list_form.h maker.cpp maker.h manual.cpp
        manual.h narration.cpp narration.h numbers_form.cpp numbers_form.h params_form.cpp
        params_form.h picture_choice.cpp picture_choice.h pilot.cpp pilot.h scene.cpp scene.h
        side_cards.cpp side_cards.h sprites.cpp sprites.h tower_board.cpp tower_board.h
        tower_view.cpp tower_view.h workbench.cpp workbench.h
    USES ui_play PRIVATE tower_game tower_images tower_mota)

file(GLOB sprites CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/tower/*.svg")
qt_add_resources(ui_tower tower_sprites PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES ${sprites})
