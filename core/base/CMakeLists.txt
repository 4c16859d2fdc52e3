puzzlebox_library(core_base
    SOURCES
        bit_stream.cpp bit_stream.h
        budget.h
        code_text.cpp code_text.h
        csv.cpp csv.h
        gb18030.h
        item_reader.cpp item_reader.h
        json.cpp json.h
        json_document.cpp json_document.h
        json_outline.cpp json_outline.h
        language.cpp language.h
        libcxx_bridge.cpp
        message.cpp message.h
        names.h
        result.h
        rng.cpp rng.h
        text.cpp text.h
        text_file.cpp text_file.h
        written_date.cpp written_date.h
    USES Qt6::Core)
puzzlebox_system_source(core_base gb18030)
target_link_libraries(core_base PRIVATE $<$<PLATFORM_ID:Darwin>:iconv>)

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
