puzzlebox_tests(base TESTS rng_test.cpp USES core_base)
