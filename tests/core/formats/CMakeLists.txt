puzzlebox_tests(formats
    TESTS input_test.cpp json_test.cpp rng_test.cpp text_test.cpp written_date_test.cpp
    USES core_formats)
