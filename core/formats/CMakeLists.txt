puzzlebox_library(core_formats
    SOURCES
        bit_stream.cpp bit_stream.h code_text.cpp code_text.h csv.cpp csv.h item_reader.cpp
        item_reader.h json.cpp json.h json_document.cpp json_document.h json_stream.cpp
        json_stream.h text.cpp text.h text_file.cpp text_file.h written_date.cpp written_date.h
    USES core_base
    PRIVATE nlohmann_json::nlohmann_json)
