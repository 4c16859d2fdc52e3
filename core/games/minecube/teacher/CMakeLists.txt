puzzlebox_library(minecube_teacher
    SOURCES
        drill.cpp drill.h
        guide.cpp guide.h
        ideas.cpp ideas.h
        level_examiner.cpp level_examiner.h
        objection.cpp objection.h
        teacher.cpp teacher.h
    USES minecube_aids minecube_coach)
puzzlebox_levels(minecube_teacher minecube)
