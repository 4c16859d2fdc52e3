puzzlebox_tests(minecube_odds
    TESTS large_positions_test.cpp odds_test.cpp position_json_test.cpp
    USES minecube_simulation)
