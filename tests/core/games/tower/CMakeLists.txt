puzzlebox_tests(tower
    TESTS author_test.cpp best_route_test.cpp chores_test.cpp coach_test.cpp combat_test.cpp
        drills_test.cpp editor_test.cpp export_test.cpp generator_test.cpp levels_test.cpp
        params_test.cpp pictures_test.cpp rules_test.cpp
    SOURCES towers.cpp towers.h
    USES test_teaching tower_game tower_images tower_mota tower_teacher)
