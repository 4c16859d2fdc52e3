add_executable(puzzlebox WIN32 main.cpp)
target_link_libraries(puzzlebox PRIVATE app_common core_catalog ui_catalog ui_shell)
