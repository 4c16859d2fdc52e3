puzzlebox_library(minecube_rules
    SOURCES
        cell_notes.cpp cell_notes.h
        notation.cpp
        packing.cpp
        puzzle.h
        rules.cpp rules.h
        setup.cpp setup.h
        sight.cpp sight.h
    USES core_model minecube_maps)
