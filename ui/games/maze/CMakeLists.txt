puzzlebox_library(ui_maze WIDGETS
    SOURCES
        batch_list.cpp batch_list.h camera.cpp camera.h controls.h entry.cpp entry.h how_to_play.cpp
        how_to_play.h maze_board.cpp maze_board.h maze_cards.cpp maze_cards.h maze_view.cpp
        maze_view.h maze_view_model.cpp maze_view_model.h narration.cpp narration.h overview.cpp
        overview.h play_painter.cpp play_painter.h print_drawer.cpp print_drawer.h
    USES ui_results maze_print PRIVATE maze_game)
