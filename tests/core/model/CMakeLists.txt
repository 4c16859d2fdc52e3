puzzlebox_tests(model
    TESTS scoreboard_test.cpp session_test.cpp settings_test.cpp
    SOURCES counting.h
    USES core_scores)
