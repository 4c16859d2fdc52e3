puzzlebox_library(tower_search
    SOURCES
        bots.cpp bots.h climb.cpp climb.h gate_graph.cpp gate_graph.h planner.cpp planner.h
    USES tower_world)
