if(NOT MSVC)
    # Tests spend their time in the libraries, and compile twice as fast unoptimised.
    set(PUZZLEBOX_TEST_OPTIONS -O0)
endif()
puzzlebox_headers(test_headers USES Qt6::Test OPTIONS ${PUZZLEBOX_TEST_OPTIONS}
    HEADERS <QCoreApplication> <QTemporaryDir> <QTest>)

add_subdirectory(support)
add_subdirectory(contract)
add_subdirectory(core/base)
add_subdirectory(core/games/minecube/coach)
add_subdirectory(core/games/minecube/maps)
add_subdirectory(core/games/minecube/odds)
add_subdirectory(core/games/sliding/coach)
add_subdirectory(core/games/sliding/solver)
