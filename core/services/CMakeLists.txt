puzzlebox_library(core_services MOC
    SOURCES
        caches/digest_cache.cpp caches/digest_cache.h caches/digest_store.cpp caches/digest_store.h
        caches/engine_cache.cpp caches/engine_cache.h fair_play.cpp fair_play.h game_clock.cpp
        game_clock.h game_controller.cpp game_controller.h game_launcher.cpp game_launcher.h
        game_launcher_exercises.cpp input_classifier.cpp input_classifier.h job.h position.h
        preferences.h replay_controller.cpp replay_controller.h rival.cpp rival.h
        storage/finished_games.cpp storage/finished_games.h storage/game_store.cpp
        storage/game_store.h storage/game_store_lists.cpp storage/recovery.cpp storage/recovery.h
        storage/save_queue.cpp storage/save_queue.h training/drill_search.cpp
        training/drill_search.h training/next_step.cpp training/next_step.h training/training.cpp
        training/training.h
    USES core_coaching core_library)
