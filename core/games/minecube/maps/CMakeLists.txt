puzzlebox_library(minecube_maps
    SOURCES
        classic.cpp classic.h
        fair.cpp fair.h
        layout.cpp layout.h
        map_spec.h
    USES minecube_logic)
