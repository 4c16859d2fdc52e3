puzzlebox_tests(sliding_coach
    TESTS advice_test.cpp link_test.cpp phases_test.cpp review_test.cpp splits_test.cpp
    USES game_benchmarks sliding_coach sliding_game sliding_import)
