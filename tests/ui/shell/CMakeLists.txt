puzzlebox_tests(ui_shell WIDGETS TESTS faults_test.cpp newcomer_test.cpp USES test_window)
add_dependencies(ui_shell_tests puzzlebox)
