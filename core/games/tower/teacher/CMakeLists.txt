puzzlebox_library(tower_teacher
    SOURCES
        cut.cpp cut.h drill.cpp drill.h examiners.cpp examiners.h judging.cpp judging.h
        teacher.cpp teacher.h
    USES tower_coach)
puzzlebox_levels(tower_teacher tower)
