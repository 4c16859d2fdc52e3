puzzlebox_library(ui_widgets WIDGETS
    SOURCES
        controls.cpp controls.h dialogs.cpp dialogs.h drawer.cpp drawer.h figure_grid.cpp
        figure_grid.h focus.cpp focus.h layout.cpp layout.h list_view.cpp list_view.h
        progress_row.cpp progress_row.h second_press.h side_panel.cpp side_panel.h speech.cpp
        speech.h toast.cpp toast.h
    USES ui_theme)
