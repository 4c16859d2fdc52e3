puzzlebox_library(minecube_field
    SOURCES
        grid.cpp grid.h
        grid_json.cpp grid_json.h
        knowledge.h
        map.cpp map.h
        route.cpp route.h
    USES core_formats)
