puzzlebox_library(sliding_coach
    SOURCES
        attempt.cpp attempt.h
        benchmarks.cpp benchmarks.h
        coach.cpp coach.h
        moments.cpp moments.h
        plan_book.cpp plan_book.h
        reviewer.cpp reviewer.h
        scripted_solve.cpp scripted_solve.h
        splits.cpp splits.h
    USES sliding_rules sliding_solver)
