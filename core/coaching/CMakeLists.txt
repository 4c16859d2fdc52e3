puzzlebox_library(core_coaching
    SOURCES advice.h coach.h review.h
    USES core_model)
