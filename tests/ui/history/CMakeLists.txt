puzzlebox_tests(ui_history WIDGETS TESTS history_test.cpp USES test_window ui_chart)
