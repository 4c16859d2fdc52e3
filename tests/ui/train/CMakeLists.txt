puzzlebox_tests(ui_train WIDGETS
    TESTS train_test.cpp
    USES test_window)
