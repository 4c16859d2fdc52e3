puzzlebox_library(minecube_rules
    SOURCES
        cascade.cpp cascade.h
        cell_notes.cpp cell_notes.h
        dailies.cpp dailies.h
        notation.cpp
        packing.cpp
        puzzle.h
        rules.cpp rules.h
        setup.cpp setup.h
        sight.cpp sight.h
        ventures.cpp ventures.h
        win_grade.cpp win_grade.h
    USES core_model minecube_maps minecube_odds)
