# As a big resource the file is patched into an object, and not compiled as megabytes of source.
qt_add_big_resources(weights "${PROJECT_SOURCE_DIR}/resources/weights/weights.qrc"
    OPTIONS --no-compress)
# clang-tidy reads every unity file, and this one would be of generated code.
set_target_properties(rcc_object_weights PROPERTIES UNITY_BUILD OFF)

puzzlebox_library(twenty48_weights SOURCES shipped.cpp shipped.h USES twenty48_engine)
target_sources(twenty48_weights PRIVATE ${weights})
