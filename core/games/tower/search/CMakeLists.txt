puzzlebox_library(tower_search
    SOURCES
        annealer.cpp annealer.h best_route.cpp best_route.h bots.cpp bots.h climb.cpp climb.h
        gate_graph.cpp gate_graph.h planner.cpp planner.h proof.cpp proof.h
    USES tower_world)
