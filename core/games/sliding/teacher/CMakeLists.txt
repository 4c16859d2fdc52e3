puzzlebox_library(sliding_teacher
    SOURCES drills.cpp drills.h examiners.cpp examiners.h teacher.cpp teacher.h wording.cpp wording.h
    USES sliding_coach)
puzzlebox_levels(sliding_teacher sliding)
