puzzlebox_library(ui_minecube_render WIDGETS SOURCES cube_renderer.cpp cube_renderer.h
    USES Qt6::Widgets
    PRIVATE Qt6::3DCore Qt6::3DRender Qt6::OpenGL)
qt_add_resources(ui_minecube_render shaders PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/shaders/cube.frag"
        "${PROJECT_SOURCE_DIR}/resources/shaders/cube.vert")
