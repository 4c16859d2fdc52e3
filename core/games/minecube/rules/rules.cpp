#include "core/games/minecube/rules/rules.h"

#include "core/games/minecube/field/grid_json.h"
#include "core/games/minecube/rules/cascade.h"
#include "core/games/minecube/rules/dailies.h"
#include "core/games/minecube/rules/setup.h"
#include "core/games/minecube/rules/sight.h"
#include "core/games/minecube/rules/win_grade.h"

#include <algorithm>

namespace puzzlebox::minecube {
namespace {

std::vector<Metric> metricsTable() {
    return {timeMetric,
            {"steps", PHRASE("minecube", "Steps"), Unit::Count, Better::Lower,
             PHRASE("minecube", "Fewest steps")},
            {.key = "efficiency",
             .label = PHRASE("minecube", "Efficiency"),
             .unit = Unit::Share,
             .exportOnly = true},
            {"shortest", PHRASE("minecube", "Shortest safe route")},
            {"attempts", PHRASE("minecube", "Moves tried")},
            {"mines_hit", PHRASE("minecube", "Mines hit")},
            {"lives", PHRASE("minecube", "Lives left")},
            {"explored", PHRASE("minecube", "Cells explored")},
            {"explored_share", PHRASE("minecube", "Share of the map"), Unit::Share},
            {"flags", PHRASE("minecube", "Flags")},
            {.key = "grade",
             .label = PHRASE("minecube", "Grade"),
             .prominent = true,
             .levels = winGrades}};
}

Result<State> walk(const Puzzle& puzzle, State state, Direction direction) {
    TRY_LET(cell, Sight(puzzle, state).destination(direction));
    if (puzzle.map.isMine(cell)) {
        state.notes.set(cell, Note::Exploded);
        ++state.minesHit;
        return state;
    }
    const bool isNew = state.notes[cell] != Note::Explored;
    state.notes.set(cell, Note::Explored);
    state.player = cell;
    ++state.steps;
    if (puzzle.cascades && isNew && cell != puzzle.map.exit) {
        cascade(puzzle, state);
    }
    return state;
}

Result<State> mark(const Puzzle& puzzle, State state, Marking marking) {
    if (!puzzle.map.grid.contains(marking.at)) {
        return failure(PHRASE("minecube", "The cell %1 is outside the map."),
                       coordText(marking.at));
    }
    const Cell cell = puzzle.map.grid.cell(marking.at);
    if (!Sight(puzzle, state).isUnexplored(cell)) {
        return failure(PHRASE("minecube", "Only unexplored cells can be marked."));
    }
    const bool wasFlagged = state.notes[cell] == Note::Flag;
    state.notes.set(cell, marking.note);
    if (puzzle.cascades && wasFlagged) {
        cascade(puzzle, state);
    }
    return state;
}

} // namespace

int State::count(Note note) const {
    return notes.count(note);
}

const GameInfo& Minecube::info() {
    static const GameInfo info{.id = "minecube",
                               .title = PHRASE("minecube", "Minecube"),
                               .settings = settingsTable(),
                               .metrics = metricsTable(),
                               .holdsSecrets = true,
                               .dailySettings = dailyAssignments()};
    return info;
}

State Minecube::start(const Puzzle& puzzle) {
    const Map& map = puzzle.map;
    State state{.player = map.start};
    for (Cell cell = 0; cell < map.grid.cellCount(); ++cell) {
        if (map.isOpen(cell) && cell != map.exit &&
            map.grid.chebyshev(cell, map.start) <= puzzle.modifiers.preExplore) {
            state.notes.set(cell, Note::Explored);
        }
    }
    for (const Cell cell : map.opened) {
        state.notes.set(cell, Note::Explored);
    }
    for (const Cell cell : map.knownMines) {
        state.notes.set(cell, Note::Exploded);
    }
    if (puzzle.cascades) {
        cascade(puzzle, state);
    }
    return state;
}

Result<State> Minecube::apply(const Puzzle& puzzle, const State& state, const Move& move) {
    if (const auto* direction = std::get_if<Direction>(&move)) {
        return walk(puzzle, state, *direction);
    }
    return mark(puzzle, state, std::get<Marking>(move));
}

std::vector<Minecube::Move> Minecube::legalMoves(const Puzzle& puzzle, const State& state) {
    std::vector<Move> moves;
    for (const Direction direction : directions) {
        if (Sight(puzzle, state).destination(direction)) {
            moves.emplace_back(direction);
        }
    }
    return moves;
}

Status Minecube::status(const Puzzle& puzzle, const State& state) {
    const bool won = state.player == puzzle.map.exit;
    return {.won = won, .over = won || state.minesHit >= puzzle.lives, .length = state.steps};
}

MetricValues Minecube::metrics(const Puzzle& puzzle, const State& state, Timing timing) {
    const auto route = puzzle.map.shortestRoute();
    const double shortest = route ? static_cast<double>(route->size()) : noValue;
    const double steps = state.steps;
    const double hit = state.minesHit;
    const double explored = state.count(Note::Explored);
    return {static_cast<double>(timing.clock),
            steps,
            status(puzzle, state).won ? shortest / steps : noValue,
            shortest,
            steps + hit,
            hit,
            puzzle.lives - hit,
            explored,
            explored / puzzle.map.grid.cellCount(),
            static_cast<double>(state.count(Note::Flag))};
}

std::vector<Figure> Minecube::facts(const Puzzle& puzzle, const Settings& settings) {
    const Map& map = puzzle.map;
    const std::array sides{map.grid.size.x, map.grid.size.y, map.grid.size.z};
    return {{PHRASE("minecube", "Difficulty"), Message(decimal(difficulty(settings), 2))},
            {PHRASE("minecube", "Size"), Message(sizeText(sides))},
            {PHRASE("minecube", "Mines"), Message(map.count(Terrain::Mine))},
            {PHRASE("minecube", "Rocks"), Message(map.count(Terrain::Rock))}};
}

} // namespace puzzlebox::minecube
