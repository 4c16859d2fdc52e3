puzzlebox_library(ui_library WIDGETS
    SOURCES
        banners.cpp banners.h export_dialog.cpp export_dialog.h import_dialog.cpp import_dialog.h
        library_dialog.cpp library_dialog.h restore_dialog.cpp restore_dialog.h unsaved_games.cpp
        unsaved_games.h
    USES ui_results)
