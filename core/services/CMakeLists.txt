puzzlebox_library(core_services MOC
    SOURCES
        digest_cache.cpp digest_cache.h digest_store.cpp digest_store.h drill_search.cpp
        drill_search.h engine_cache.cpp engine_cache.h fair_play.cpp fair_play.h game_clock.cpp
        game_clock.h game_controller.cpp game_controller.h game_launcher.cpp game_launcher.h
        game_launcher_exercises.cpp game_store.cpp game_store.h input_classifier.cpp
        input_classifier.h job.h position.h preferences.h recovery.cpp recovery.h
        replay_controller.cpp replay_controller.h rival.cpp rival.h save_queue.cpp save_queue.h
        training.cpp training.h
    USES core_coaching core_library)
