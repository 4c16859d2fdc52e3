puzzlebox_library(maze_print
    SOURCES
        atlas.cpp atlas.h booklet.cpp booklet.h inks.cpp inks.h legend.cpp legend.h maze_painter.cpp
        maze_painter.h picture.cpp picture.h plates.cpp plates.h print_command.cpp print_command.h
        symbols.cpp symbols.h
    USES maze_rules Qt6::Gui PRIVATE Qt6::Svg)
