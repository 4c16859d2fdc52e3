puzzlebox_library(fuzz_targets
    SOURCES
        binary_targets.cpp
        code_targets.cpp
        game_targets.cpp
        import_targets.cpp
        link_targets.cpp
        mutator.cpp mutator.h
        targets.cpp targets.h
        text_targets.cpp
    USES core_catalog sliding_game sliding_import sliding_solver test_playing twenty48_engine)
target_compile_options(fuzz_targets PRIVATE ${PUZZLEBOX_TEST_OPTIONS})
set_target_properties(fuzz_targets PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

puzzlebox_tests(fuzz TESTS seeded_test.cpp USES fuzz_targets)

if(PUZZLEBOX_FUZZ)
    add_executable(puzzlebox-fuzz main.cpp)
    target_link_libraries(puzzlebox-fuzz PRIVATE fuzz_targets)
    target_link_options(puzzlebox-fuzz PRIVATE -fsanitize=fuzzer)
    # The fuzzer should explore the product, and not the code that feeds it.
    target_compile_options(fuzz_targets PRIVATE -O1 -fno-sanitize=fuzzer-no-link)
endif()
