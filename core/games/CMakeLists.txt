add_subdirectory(minecube)
add_subdirectory(sliding)
