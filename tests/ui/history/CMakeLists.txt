puzzlebox_tests(ui_history WIDGETS
    TESTS history_test.cpp training_test.cpp
    USES test_window ui_chart game_benchmarks)
