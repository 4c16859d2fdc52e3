puzzlebox_library(sliding_solver
    SOURCES
        beam_search.cpp beam_search.h
        geometry.cpp geometry.h
        optimal_search.cpp optimal_search.h
        pattern_space.cpp pattern_space.h
        pattern_table.cpp pattern_table.h
        phase_table.cpp phase_table.h
        separation_search.cpp separation_search.h
        shortcuts.cpp shortcuts.h
        shortest_ways.cpp shortest_ways.h
        solver.cpp solver.h
        table_file.cpp table_file.h
        table_store.cpp table_store.h
        tile_by_tile.cpp tile_by_tile.h
    USES sliding_board)
