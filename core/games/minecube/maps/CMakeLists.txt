puzzlebox_library(minecube_maps
    SOURCES
        classic.cpp classic.h
        fair.cpp fair.h
        hardening.cpp hardening.h
        layout.cpp layout.h
        map_spec.h
        rehearsal.cpp rehearsal.h
    USES minecube_logic)
