puzzlebox_library(core_model
    SOURCES
        engine_context.h exercise_attempt.h game.cpp game.h game_command.h game_info.h game_of.h
        importer.h input_checks.cpp input_checks.h metrics.cpp metrics.h playthrough.h record.cpp
        record.h rules.h seed.cpp seed.h session.cpp session.h settings.cpp settings.h
        share_code.cpp share_code.h summary.h
    USES core_formats)
