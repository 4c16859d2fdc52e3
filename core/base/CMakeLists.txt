puzzlebox_library(core_base
    SOURCES
        budget.h
        message.cpp message.h
        result.h
        rng.cpp rng.h
        text.cpp text.h
    USES Qt6::Core)
