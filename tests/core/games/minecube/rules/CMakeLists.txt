puzzlebox_tests(minecube_rules TESTS walk_test.cpp USES minecube_rules)
