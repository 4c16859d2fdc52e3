puzzlebox_library(core_scores
    SOURCES daily.cpp daily.h period.cpp period.h scoreboard.cpp scoreboard.h
    USES core_model)
