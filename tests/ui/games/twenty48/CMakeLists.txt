puzzlebox_tests(ui_twenty48 WIDGETS TESTS play_test.cpp USES test_window twenty48_coach ui_twenty48)
