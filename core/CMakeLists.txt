puzzlebox_headers(core_headers USES Qt6::Core HEADERS <QElapsedTimer> <QString>)

add_subdirectory(base)
add_subdirectory(formats)
add_subdirectory(model)
add_subdirectory(scores)
add_subdirectory(coaching)
add_subdirectory(games)
add_subdirectory(library)
add_subdirectory(services)

