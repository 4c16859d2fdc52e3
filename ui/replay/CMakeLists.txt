puzzlebox_library(ui_replay WIDGETS
    SOURCES
        commands.h grades.h moments_card.cpp moments_card.h move_list.cpp move_list.h
        replay_page.cpp replay_page.h review_graph.cpp review_graph.h second_board.cpp
        second_board.h splits_card.cpp splits_card.h timeline.cpp timeline.h transport.cpp
        transport.h
    USES ui_sharing)
