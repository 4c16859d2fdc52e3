puzzlebox_library(app_common
    SOURCES command_line.cpp command_line.h console.h
    USES core_library)
puzzlebox_system_source(app_common console)
target_compile_definitions(app_common PRIVATE PUZZLEBOX_VERSION="${PROJECT_VERSION}")
