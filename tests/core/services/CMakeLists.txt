puzzlebox_tests(services
    TESTS classifier_test.cpp fair_play_test.cpp recovery_test.cpp training_test.cpp
    SOURCES player.h
    USES core_catalog core_services test_playing test_teaching)
