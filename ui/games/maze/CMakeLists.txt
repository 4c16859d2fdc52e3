puzzlebox_library(ui_maze WIDGETS
    SOURCES
        batch_list.cpp batch_list.h camera.cpp camera.h controls.h desk.cpp desk.h desk_painter.cpp
        desk_painter.h entry.cpp entry.h lessons.cpp lessons.h maze_board.cpp maze_board.h
        maze_cards.cpp maze_cards.h maze_view.cpp maze_view.h narration.cpp narration.h overview.cpp
        overview.h print_drawer.cpp print_drawer.h
    USES ui_play maze_print PRIVATE maze_game)
