add_subdirectory(base)
add_subdirectory(play)
add_subdirectory(games)
add_subdirectory(library)
