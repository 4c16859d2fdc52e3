puzzlebox_tests(ui_tower WIDGETS
    TESTS tower_test.cpp
    SOURCES ../../../core/games/tower/towers.cpp
    USES test_window tower_game ui_tower)
