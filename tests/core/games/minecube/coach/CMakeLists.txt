puzzlebox_tests(minecube_coach
    TESTS
        aids_test.cpp cascade_test.cpp dailies_test.cpp drills_test.cpp hint_test.cpp
        levels_test.cpp mid_game_test.cpp review_test.cpp solve_test.cpp win_grade_test.cpp
    SOURCES fixtures.h pupil.h
    USES minecube_aids minecube_coach minecube_game test_teaching)
