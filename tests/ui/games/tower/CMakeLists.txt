puzzlebox_tests(ui_tower WIDGETS
    TESTS authoring_test.cpp editor_test.cpp tower_test.cpp
    SOURCES ../../../core/games/tower/towers.cpp
    USES test_window tower_game ui_tower)
