puzzlebox_library(sliding_import
    SOURCES
        importer.h inflate.cpp inflate.h slidysim.cpp slidysim.h timing.cpp timing.h web_scores.cpp
        web_scores.h
    USES sliding_rules
    PRIVATE ZLIB::ZLIB)
