puzzlebox_library(game_benchmarks
    SOURCES
        game_benchmarks.h maze_benchmarks.cpp minecube_benchmarks.cpp scripted_solve.cpp
        scripted_solve.h sliding_benchmarks.cpp tower_benchmarks.cpp twenty48_benchmarks.cpp
    USES app_benchmarks maze_coach minecube_coach minecube_simulation sliding_coach tower_coach
        twenty48_coach)
