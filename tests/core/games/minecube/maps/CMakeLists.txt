puzzlebox_tests(minecube_maps TESTS maps_test.cpp USES minecube_odds minecube_rules)
