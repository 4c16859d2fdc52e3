puzzlebox_tests(library
    TESTS exchange_test.cpp library_test.cpp web_scores_test.cpp
    SOURCES solves.h
    USES core_catalog test_playing)
