puzzlebox_library(tower_world
    SOURCES
        approach.cpp approach.h combat.cpp combat.h floor_json.cpp floor_json.h gems.cpp gems.h
        look.cpp look.h move.cpp move.h part_json.cpp part_json.h picture.h state.cpp state.h
        stock_monsters.cpp stock_monsters.h tile.h tower.cpp tower.h tower_json.cpp tower_json.h
        walk.cpp walk.h wording.cpp wording.h zone.h
    USES core_formats)
