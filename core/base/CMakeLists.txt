puzzlebox_library(core_base
    SOURCES
        budget.h
        csv.cpp csv.h
        item_reader.cpp item_reader.h
        json.cpp json.h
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

qt_add_translations(core_base
    TS_FILES
        "${PROJECT_SOURCE_DIR}/translations/puzzlebox_en.ts"
        "${PROJECT_SOURCE_DIR}/translations/puzzlebox_zh_CN.ts"
    LRELEASE_OPTIONS -silent)
