puzzlebox_tests(sliding_solver
    TESTS large_board_test.cpp optimal_test.cpp shortcuts_test.cpp table_store_test.cpp
    SOURCES fixtures.h
    USES sliding_solver)
