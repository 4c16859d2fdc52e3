puzzlebox_library(core_coaching
    SOURCES advice.h coach.h phase_costs.cpp phase_costs.h review.h
    USES core_model)
