puzzlebox_library(app_cli
    SOURCES
        analyze.cpp bench.cpp command.cpp command.h drills.cpp export.cpp game_commands.cpp
        games.cpp generate.cpp history.cpp import.cpp levels.cpp open.cpp play.cpp review.cpp
        share.cpp solve.cpp standard_input.cpp standard_input.h
    USES app_common core_services game_benchmarks)

add_executable(puzzlebox-cli main.cpp)
target_link_libraries(puzzlebox-cli PRIVATE app_cli Qt6::Gui)
