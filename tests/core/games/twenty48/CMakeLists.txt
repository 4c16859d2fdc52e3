puzzlebox_tests(twenty48
    TESTS
        advice_test.cpp daily_test.cpp drills_test.cpp engine_test.cpp levels_test.cpp
        review_test.cpp rules_test.cpp training_test.cpp
    SOURCES fixtures.h
    USES test_playing test_teaching twenty48_coach twenty48_game twenty48_teacher twenty48_training)
