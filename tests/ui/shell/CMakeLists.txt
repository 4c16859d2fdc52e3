puzzlebox_tests(ui_shell WIDGETS TESTS
        counting_test.cpp durability_test.cpp faults_test.cpp first_puzzle_test.cpp models_test.cpp
        newcomer_test.cpp preferences_test.cpp sharing_test.cpp
    SOURCES solving.h
    USES test_window)
add_dependencies(ui_shell_tests puzzlebox puzzlebox-cli)
