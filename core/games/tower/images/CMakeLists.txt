puzzlebox_library(tower_images
    SOURCES embedding.cpp embedding.h sheet.cpp sheet.h
    USES tower_world Qt6::Gui)
