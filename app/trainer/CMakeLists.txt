add_executable(puzzlebox-train main.cpp)
target_link_libraries(puzzlebox-train PRIVATE app_common twenty48_training)
