puzzlebox_tests(ui_sliding WIDGETS TESTS input_test.cpp USES sliding_game test_window ui_sliding)
