puzzlebox_library(core_coaching
    SOURCES
        advice.h coach.h examiner.cpp examiner.h level.cpp level.h phase_costs.cpp phase_costs.h
        review.h teacher.cpp teacher.h training_log.cpp training_log.h
    USES core_model)
