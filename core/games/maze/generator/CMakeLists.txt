puzzlebox_library(maze_generator
    SOURCES
        annealer.cpp annealer.h decoys.cpp decoys.h draft.h forward_zone.cpp forward_zone.h
        generator.cpp generator.h itinerary.cpp itinerary.h jump_table.cpp jump_table.h planter.cpp
        planter.h recipe.cpp recipe.h trees.cpp trees.h
    USES maze_board)
