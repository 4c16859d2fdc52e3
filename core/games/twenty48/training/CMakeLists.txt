puzzlebox_library(twenty48_training SOURCES learner.cpp learner.h USES twenty48_engine)
