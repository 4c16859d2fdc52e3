puzzlebox_library(sliding_coach
    SOURCES
        attempt.cpp attempt.h coach.cpp coach.h method.cpp method.h moments.cpp moments.h
        plan_book.cpp plan_book.h reconstruction.cpp reconstruction.h reviewer.cpp reviewer.h
        splits.cpp splits.h
    USES core_coaching sliding_rules sliding_solver
    PRIVATE sliding_import)
