puzzlebox_library(core_scores
    SOURCES daily.cpp daily.h scoreboard.cpp scoreboard.h
    USES core_model)
