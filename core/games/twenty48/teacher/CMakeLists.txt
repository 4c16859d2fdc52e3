puzzlebox_library(twenty48_teacher
    SOURCES
        drill.cpp drill.h level_examiner.cpp level_examiner.h odds.cpp odds.h reasons.cpp reasons.h
        teacher.cpp teacher.h
    USES core_coaching twenty48_coach)
puzzlebox_levels(twenty48_teacher 2048)
