puzzlebox_library(test_support
    SOURCES saved_forms.cpp saved_forms.h streaming.h testing.cpp testing.h
    USES core_formats Qt6::Test)
target_compile_definitions(test_support PRIVATE
    PUZZLEBOX_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PUZZLEBOX_BINARY_DIR="${PROJECT_BINARY_DIR}")

puzzlebox_library(test_playing SOURCES libraries.cpp libraries.h playing.cpp playing.h USES test_support core_library)
puzzlebox_library(test_killing SOURCES killing.cpp killing.h USES test_playing)
puzzlebox_library(test_teaching SOURCES teaching.cpp teaching.h USES test_support core_coaching)
