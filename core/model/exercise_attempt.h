#pragma once

#include "core/model/summary.h"

namespace puzzlebox {

/// What Train needs of a stored attempt at a level or a drill.
struct ExerciseAttempt {
    std::string game;
    std::string seed;
    std::string source;
    std::int64_t puzzleHash = 0;
    Summary summary;
};

} // namespace puzzlebox
