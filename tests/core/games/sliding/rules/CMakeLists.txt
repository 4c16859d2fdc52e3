puzzlebox_tests(sliding_rules TESTS board_test.cpp USES sliding_rules)
