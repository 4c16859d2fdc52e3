puzzlebox_tests(ui_minecube WIDGETS TESTS stage_test.cpp USES test_window ui_minecube_board)
