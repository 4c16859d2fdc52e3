puzzlebox_library(ui_models WIDGETS
    SOURCES history_model.cpp history_model.h services.h wording.cpp wording.h
    USES ui_actions)
