puzzlebox_tests(minecube_coach
    TESTS hint_test.cpp review_test.cpp solve_test.cpp
    SOURCES fixtures.h
    USES minecube_coach)
