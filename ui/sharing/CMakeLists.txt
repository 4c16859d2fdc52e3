puzzlebox_library(ui_sharing WIDGETS
    SOURCES
        clipboard.cpp clipboard.h code_box.cpp code_box.h friend_dialog.cpp friend_dialog.h
        open_dialog.cpp open_dialog.h result_export.cpp result_export.h share_dialog.cpp
        share_dialog.h
    USES ui_results)
