# Language level, warnings and build accelerators, for every target.

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# The generator expression stops multi-configuration generators from adding a folder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")

add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)

if(WIN32)
    # Or <windows.h> would define min, max and small.
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    # The engines are tested with Linux's stack of 8 MB; Windows gives every thread 1 MB.
    add_link_options("$<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>")
endif()

if(MSVC)
    # A unity file has more sections than a plain object file can hold.
    add_compile_options(/W3 /utf-8 /permissive- /Zc:preprocessor /bigobj)
else()
    # Cells and tiles are ints that index vectors, so sign comparisons are the normal case.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
        -Wno-sign-compare -Wno-missing-field-initializers -ffp-contract=off)
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

if(NOT MSVC AND CMAKE_BUILD_TYPE STREQUAL "Release")
    # Widgets spend their time in Qt, and compile a third faster so.
    set(PUZZLEBOX_WIDGET_OPTIONS -O1 CACHE STRING "Compiler options for the window's code")
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports overlapping copies inside std::string's operator+ (GCC bug 105329).
    add_compile_options(-Wno-restrict)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT MSVC)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
endif()

find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND LINUX)
    add_link_options(-fuse-ld=mold)
endif()

# moc 6.4 cannot parse libstdc++'s <concepts>, and has no use for it: this is its include guard.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
# moc reads only sources, so it need not wait for the libraries that a target uses.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
