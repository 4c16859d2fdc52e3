puzzlebox_library(tower_editor
    SOURCES
        check.cpp check.h parts.cpp parts.h tower_draft.cpp tower_draft.h
    USES tower_search)
