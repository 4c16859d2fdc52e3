puzzlebox_library(sliding_import SOURCES web_scores.cpp web_scores.h USES sliding_rules)
