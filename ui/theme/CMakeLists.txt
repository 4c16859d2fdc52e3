puzzlebox_library(ui_theme WIDGETS
    SOURCES
        appearance.h blank_pixmap.h icons.cpp icons.h mixer.cpp mixer.h paint_word.cpp paint_word.h
        sounds.cpp sounds.h theme.cpp theme.h ticks.cpp ticks.h watch.cpp watch.h
    USES core_services Qt6::Widgets
    PRIVATE Qt6::Multimedia Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(ui_theme theme PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES ${icons} "${PROJECT_SOURCE_DIR}/resources/style.qss")
