puzzlebox_tests(ui_minecube WIDGETS TESTS floors_test.cpp views_test.cpp
    USES test_window ui_minecube_board)
