puzzlebox_library(core_library
    SOURCES
        backup/backups.cpp backup/backups.h backup/library_copy.cpp backup/library_copy.h
        backup/restore.cpp backup/restore.h data_folder.cpp data_folder.h exchange/date_reader.cpp
        exchange/date_reader.h exchange/export.cpp exchange/export.h exchange/game_spool.cpp
        exchange/game_spool.h exchange/import.cpp exchange/import.h exchange/record_json.cpp
        exchange/record_json.h forms.cpp forms.h library.cpp library.h library_merging.cpp
        library_training.cpp library_upkeep.cpp progress.h shelf.cpp shelf.h tables/database.cpp
        tables/database.h tables/migration.cpp tables/migration.h tables/packed_game.cpp
        tables/packed_game.h tables/record_rows.cpp tables/record_rows.h tables/schema.cpp
        tables/schema.h
    USES core_scores Qt6::Sql)
