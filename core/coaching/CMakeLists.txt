puzzlebox_library(core_coaching
    SOURCES
        advice.h coach.h examiner.cpp examiner.h level.cpp level.h phase_costs.cpp phase_costs.h
        review.h teacher.cpp teacher.h
    USES core_model)
