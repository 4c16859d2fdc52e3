add_subdirectory(maze)
add_subdirectory(minecube)
add_subdirectory(sliding)
add_subdirectory(tower)
add_subdirectory(twenty48)

puzzlebox_library(ui_catalog WIDGETS SOURCES catalog.cpp catalog.h
    USES ui_results
    PRIVATE
        ui_maze
        ui_minecube
        ui_sliding
        ui_tower
        ui_twenty48
)
