puzzlebox_library(test_window WIDGETS SOURCES plain_puzzles.cpp plain_puzzles.h test_window.cpp test_window.h tour.cpp tour.h
    USES core_catalog test_playing test_teaching ui_catalog ui_shell)
