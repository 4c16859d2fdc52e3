#pragma once

#include "core/formats/json.h"
#include "core/formats/text.h"
#include "core/games/maze/board/solver.h"
#include "core/games/maze/game.h"
#include "core/games/maze/rules/rules.h"
#include "tests/support/testing.h"

namespace puzzlebox::maze {

using testing::must;

/// Single quotes stand for double ones.
inline Result<Maze> typedMaze(QByteArray text) {
    return readMaze(must(json::parse(text.replace('\'', '"'))).toObject());
}

inline Result<Maze> generatedMaze(std::string_view preset, std::uint64_t seed,
                                  std::string_view changes = {}) {
    Settings settings = must(Settings(settingsTable()).withPreset(preset));
    for (const std::string_view change : split(changes)) {
        TRY(settings.assign(change));
    }
    Rng rng(seed);
    Budget budget;
    return EchoMaze::generate(settings, rng, budget);
}

} // namespace puzzlebox::maze
