add_subdirectory(field)
add_subdirectory(odds)
