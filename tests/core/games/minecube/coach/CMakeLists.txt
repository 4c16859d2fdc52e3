puzzlebox_tests(minecube_coach
    TESTS
        aids_test.cpp cascade_test.cpp hint_test.cpp review_test.cpp solve_test.cpp
        win_grade_test.cpp
    SOURCES fixtures.h
    USES minecube_aids minecube_coach minecube_game)
