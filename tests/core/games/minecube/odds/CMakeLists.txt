puzzlebox_tests(minecube_odds TESTS odds_test.cpp position_json_test.cpp USES minecube_odds)
