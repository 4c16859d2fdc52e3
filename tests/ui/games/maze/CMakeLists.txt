puzzlebox_tests(ui_maze WIDGETS TESTS play_test.cpp USES test_window ui_maze)
