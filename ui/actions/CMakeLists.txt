puzzlebox_library(ui_actions WIDGETS
    SOURCES commands.h key_bindings.cpp key_bindings.h page.cpp page.h
    USES ui_widgets)
