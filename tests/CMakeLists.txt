add_subdirectory(support)
add_subdirectory(core/base)
add_subdirectory(core/games/minecube/odds)
add_subdirectory(core/games/sliding/solver)
