puzzlebox_headers(core_headers USES Qt6::Core HEADERS <QElapsedTimer> <QString>)

add_subdirectory(base)
add_subdirectory(play)
add_subdirectory(games)
add_subdirectory(library)
