puzzlebox_tests(twenty48
    TESTS advice_test.cpp engine_test.cpp review_test.cpp rules_test.cpp training_test.cpp
    SOURCES fixtures.h
    USES test_playing twenty48_coach twenty48_game twenty48_training)
