#pragma once

#include "core/formats/text.h"
#include "core/games/minecube/coach/coach.h"
#include "core/model/game.h"
#include "core/model/playthrough.h"
#include "tests/core/games/minecube/puzzles.h"

namespace puzzlebox::minecube {

using testing::must;

/// One layer, with `/` between its rows along Y: S start, E exit, * mine, # rock.
inline Puzzle drawn(std::string_view picture, Modifiers modifiers = {}) {
    const std::vector<std::string_view> rows = split(picture, "/");
    Map map{.grid = {{static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), 1}}};
    for (const char sign : picture) {
        const auto cell = static_cast<Cell>(map.terrain.size());
        map.start = sign == 'S' ? cell : map.start;
        map.exit = sign == 'E' ? cell : map.exit;
        if (sign != '/') {
            map.terrain.push_back(sign == '*'   ? Terrain::Mine
                                  : sign == '#' ? Terrain::Rock
                                                : Terrain::Open);
        }
    }
    return {.map = map, .modifiers = modifiers};
}

inline Playthrough<Minecube> played(const Puzzle& puzzle, std::string_view moves = "") {
    Playthrough<Minecube> game({}, puzzle);
    must(playMoves(game, moveTexts<Minecube>(must(Minecube::parseMoves(moves)))));
    return game;
}

inline Result<Advice> hintFor(const Session& game) {
    Budget budget;
    return MinecubeCoach().advise(game, {budget});
}

} // namespace puzzlebox::minecube
