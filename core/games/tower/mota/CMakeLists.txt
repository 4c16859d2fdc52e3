puzzlebox_library(tower_mota
    SOURCES
        export.cpp export.h image_files.cpp items_script.cpp monsters_script.cpp scripts.h
        tower_scripts.cpp
    USES tower_world PRIVATE tower_images)
