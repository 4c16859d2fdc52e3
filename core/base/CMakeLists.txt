puzzlebox_library(core_base
    SOURCES
        budget.h divided_up.h language.cpp language.h libcxx_bridge.cpp message.cpp message.h
        names.h result.h rng.cpp rng.h
    USES Qt6::Core)

qt_add_translations(core_base
    TS_FILES
        "${PROJECT_SOURCE_DIR}/translations/puzzlebox_en.ts"
        "${PROJECT_SOURCE_DIR}/translations/puzzlebox_zh_CN.ts"
    LRELEASE_OPTIONS -silent)

if(WIN32 OR APPLE)
    # Qt's own Chinese, which windeployqt would rename and macdeployqt would leave behind.
    cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY "${QT6_INSTALL_PREFIX}"
        OUTPUT_VARIABLE folder)
    qt_add_resources(core_base qt_chinese PREFIX /i18n BASE "${folder}"
        FILES "${folder}/qtbase_zh_CN.qm")
endif()
