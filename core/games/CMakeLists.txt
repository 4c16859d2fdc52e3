add_subdirectory(maze)
add_subdirectory(minecube)
add_subdirectory(sliding)
add_subdirectory(tower)
add_subdirectory(twenty48)

# The games are private, so that shared code can reach them only through the list.
puzzlebox_library(core_catalog SOURCES catalog.cpp catalog.h
    USES core_coaching
    PRIVATE maze_game minecube_game sliding_game tower_game twenty48_game)
