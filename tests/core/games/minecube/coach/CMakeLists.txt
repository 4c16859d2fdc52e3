puzzlebox_tests(minecube_coach
    TESTS hint_test.cpp review_test.cpp solve_test.cpp
    USES minecube_coach)
