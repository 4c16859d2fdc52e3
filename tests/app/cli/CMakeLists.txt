puzzlebox_tests(cli TESTS commands_test.cpp USES core_catalog)
add_dependencies(cli_tests puzzlebox-cli)
