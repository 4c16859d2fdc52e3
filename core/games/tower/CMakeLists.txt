add_subdirectory(world)
add_subdirectory(search)
add_subdirectory(generator)
add_subdirectory(rules)
add_subdirectory(coach)
add_subdirectory(teacher)
add_subdirectory(editor)
add_subdirectory(images)
add_subdirectory(mota)

puzzlebox_library(tower_game SOURCES export_command.cpp export_command.h game.cpp game.h
    USES tower_coach tower_editor tower_rules
    PRIVATE tower_images tower_mota tower_teacher)
