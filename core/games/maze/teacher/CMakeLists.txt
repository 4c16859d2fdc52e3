puzzlebox_library(maze_teacher
    SOURCES fork.cpp fork.h fork_examiner.cpp fork_examiner.h level_examiner.cpp level_examiner.h
        move_judge.cpp move_judge.h teacher.cpp teacher.h
    USES core_coaching maze_coach maze_rules)
puzzlebox_levels(maze_teacher maze)
