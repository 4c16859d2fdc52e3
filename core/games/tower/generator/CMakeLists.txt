puzzlebox_library(tower_generator
    SOURCES
        analysis.cpp author_json.cpp author_json.h balance.cpp boss.cpp boss_floor.cpp
        control_rooms.cpp draft.cpp draft.h equipment.cpp forecast.cpp furnishing.cpp gates.cpp
        generator.cpp generator.h keys.cpp monsters.cpp ordinary_rooms.cpp params.cpp params.h
        params_json.cpp params_json.h passages.cpp rewards.cpp rooms.cpp stages.h stairs.cpp
        tuner.cpp zones.cpp
    USES core_model tower_search)
