cmake_minimum_required(VERSION 3.25)
# Or a package would run on no older macOS than the one that it was built on.
set(CMAKE_OSX_DEPLOYMENT_TARGET 14.0 CACHE STRING "The oldest macOS to run on")
project(Puzzlebox VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "Fair puzzles, with replays and reviews")

option(PUZZLEBOX_DESKTOP "Build the desktop application as well as the core and command line" ON)
option(PUZZLEBOX_FUZZ "Build the libFuzzer program; see tests/fuzz/README.md" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Sql Svg Test LinguistTools)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(ZLIB REQUIRED)
if(PUZZLEBOX_DESKTOP)
    find_package(Qt6 6.4 REQUIRED
        COMPONENTS Widgets Charts Multimedia Network OpenGL 3DCore 3DRender)
endif()

include(scripts/cmake/Toolchain.cmake)
include(scripts/cmake/Targets.cmake)
enable_testing()

add_subdirectory(core)
if(PUZZLEBOX_DESKTOP)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
add_subdirectory(tests)
if(PUZZLEBOX_DESKTOP)
    include(scripts/cmake/Packaging.cmake)
endif()
