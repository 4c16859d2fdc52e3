puzzlebox_library(ui_replay WIDGETS
    SOURCES
        commands.h grades.h moments_card.cpp moments_card.h replay_page.cpp replay_page.h
        review_graph.cpp review_graph.h splits_card.cpp splits_card.h transport.cpp transport.h
    USES ui_sharing)
