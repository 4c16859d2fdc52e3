puzzlebox_library(minecube_maps SOURCES classic.cpp classic.h map_spec.h USES minecube_field)
