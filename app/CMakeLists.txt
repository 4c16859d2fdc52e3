add_subdirectory(common)
add_subdirectory(cli)
