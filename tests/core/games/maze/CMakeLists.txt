puzzlebox_tests(maze
    TESTS coach_test.cpp drills_test.cpp format_test.cpp generator_test.cpp levels_test.cpp
        print_test.cpp solver_test.cpp
    SOURCES fixtures.h
    USES maze_game maze_coach maze_print maze_teacher test_teaching)
# QTest includes more once QtGui is linked, so the shared precompiled header does not fit.
set_target_properties(maze_tests PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
set_tests_properties(maze.print PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
