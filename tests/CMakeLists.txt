if(NOT MSVC)
    # Tests spend their time in the libraries, and compile twice as fast unoptimised.
    set(PUZZLEBOX_TEST_OPTIONS -O0)
    # A test that links Qt Gui cannot use the precompiled <QTest>, and parses it again.
    list(APPEND PUZZLEBOX_TEST_OPTIONS -Wno-error=invalid-pch)
endif()
# Without Qt Test's macros for each folder's path, which would keep folders from sharing a header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
puzzlebox_headers(test_headers USES Qt6::Test OPTIONS ${PUZZLEBOX_TEST_OPTIONS}
    HEADERS <QCoreApplication> <QTemporaryDir> <QTest>)

add_subdirectory(support)
add_subdirectory(app/cli)
add_subdirectory(contract)
add_subdirectory(core/base)
add_subdirectory(core/games/maze)
add_subdirectory(core/games/minecube/coach)
add_subdirectory(core/games/minecube/maps)
add_subdirectory(core/games/minecube/odds)
add_subdirectory(core/games/minecube/rules)
add_subdirectory(core/games/sliding/coach)
add_subdirectory(core/games/sliding/rules)
add_subdirectory(core/games/sliding/solver)
add_subdirectory(core/games/twenty48)
add_subdirectory(core/library)
add_subdirectory(core/play)
if(PUZZLEBOX_DESKTOP)
    add_subdirectory(ui)
endif()
