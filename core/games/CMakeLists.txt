add_subdirectory(maze)
add_subdirectory(minecube)
add_subdirectory(sliding)

# The games are private, so that shared code can reach them only through the list.
puzzlebox_library(core_catalog SOURCES catalog.cpp catalog.h
    USES core_play
    PRIVATE maze_game minecube_game sliding_game)
