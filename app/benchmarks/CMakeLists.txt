puzzlebox_library(app_benchmarks
    SOURCES
        benchmark.cpp benchmark.h library_benchmarks.cpp library_benchmarks.h measuring.cpp
        measuring.h
    USES core_catalog core_library)

add_subdirectory(games)
