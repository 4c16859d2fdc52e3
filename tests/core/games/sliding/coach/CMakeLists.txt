puzzlebox_tests(sliding_coach
    TESTS
        advice_test.cpp drills_test.cpp levels_test.cpp link_test.cpp phases_test.cpp
        review_test.cpp splits_test.cpp
    SOURCES plain_methods.h
    USES game_benchmarks sliding_coach sliding_game sliding_import test_teaching)
