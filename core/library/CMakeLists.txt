puzzlebox_library(core_library
    SOURCES
        data_folder.cpp data_folder.h
        database.cpp database.h
        library.cpp library.h
        schema.cpp schema.h
    USES core_play Qt6::Sql)
