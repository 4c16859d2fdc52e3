#include "core/games/twenty48/rules/rules.h"

#include "core/formats/json.h"
#include "core/games/twenty48/board/board_json.h"
#include "core/games/twenty48/board/notation.h"

#include <bit>

namespace puzzlebox::twenty48 {
namespace {

constexpr int lowestGoalRank = 7;
/// Every program that reads JSON keeps a number of this size exact.
constexpr std::int64_t largestSpawnSeed = (std::int64_t{1} << 48) - 1;

std::vector<Choice> goalChoices() {
    std::vector<Choice> choices;
    for (const char* tile : {"128", "256", "512", "1024", "2048", "4096", "8192", "16384", "32768",
                             "65536", "131072"}) {
        choices.push_back({tile, Phrase{.source = tile}});
    }
    return choices;
}

SettingsTable settingsTable() {
    return {.rows = {{.key = "twos",
                      .label = PHRASE("2048", "Chance of a 2"),
                      .kind = Setting::Kind::Percent,
                      .fallback = "70",
                      .high = 100},
                     {.key = "goal",
                      .label = PHRASE("2048", "Winning tile"),
                      .kind = Setting::Kind::Choice,
                      .fallback = "8192",
                      .choices = goalChoices()}},
            .presets = {{"classic", PHRASE("2048", "Classic 2048"), "twos=90 goal=2048"},
                        {"standard", PHRASE("2048", "Standard 8192"), ""}}};
}

std::vector<Metric> metricsTable() {
    return {
        {.key = "score",
         .label = PHRASE("2048", "Score"),
         .better = Better::Higher,
         .bestLabel = PHRASE("2048", "Best score"),
         .meanLabel = PHRASE("2048", "Mean score"),
         .countsInLoss = true},
        {.key = "best_tile",
         .label = PHRASE("2048", "Best tile"),
         .better = Better::Higher,
         .bestLabel = PHRASE("2048", "Best tile ever"),
         .countsInLoss = true},
        {.key = "length", .label = movesMetric.label, .countsInLoss = true},
        {.key = "time_ms", .label = timeMetric.label, .unit = Unit::Time, .countsInLoss = true}};
}

Spawn addSpawn(Board& board, int twosPercent, Rng& rng) {
    const Spawn spawn = drawSpawn(board, twosPercent, rng);
    board.ranks[spawn.cell] = static_cast<std::uint8_t>(spawn.rank);
    return spawn;
}

} // namespace

const GameInfo& Twenty48::info() {
    static const GameInfo info{
        .id = "2048",
        .title = PHRASE("2048", "2048"),
        .settings = settingsTable(),
        .metrics = metricsTable(),
        .undo = UndoPolicy::Assists,
        .holdsSecrets = true,
        // The goal rises until Thursday. Then fours do, which makes a game harder and shorter.
        .dailySettings = {"twos=90 goal=1024", "twos=90 goal=2048", "twos=80 goal=4096", "",
                          "twos=55", "twos=40", "twos=25"}};
    return info;
}

Result<Twenty48::Puzzle> Twenty48::generate(const Settings& settings, Rng& rng,
                                            Budget& /*budget*/) {
    Puzzle puzzle{.twosPercent = settings.number("twos"),
                  .goalRank = lowestGoalRank + settings.number("goal")};
    addSpawn(puzzle.board, puzzle.twosPercent, rng);
    addSpawn(puzzle.board, puzzle.twosPercent, rng);
    puzzle.spawnSeed = static_cast<std::int64_t>(rng.next() & largestSpawnSeed);
    return puzzle;
}

Settings Twenty48::settingsOf(const Puzzle& puzzle) {
    Settings settings(info().settings);
    settings.set("twos", {puzzle.twosPercent});
    settings.set("goal", {puzzle.goalRank - lowestGoalRank});
    return settings;
}

Twenty48::State Twenty48::start(const Puzzle& puzzle) {
    return {.board = puzzle.board, .spawns = Rng(puzzle.spawnSeed)};
}

Result<Twenty48::State> Twenty48::apply(const Puzzle& puzzle, State state, Move move) {
    const Slide slid = slide(state.board, move);
    if (slid.after == state.board) {
        return failure(PHRASE("2048", "Nothing can slide or merge that way."));
    }
    state.board = slid.after;
    state.score += slid.gained;
    ++state.moves;
    state.lastMove = move;
    state.lastSpawn = addSpawn(state.board, puzzle.twosPercent, state.spawns);
    return state;
}

std::vector<Direction> Twenty48::legalMoves(const Puzzle& /*puzzle*/, const State& state) {
    return state.board.legalMoves();
}

Status Twenty48::status(const Puzzle& puzzle, const State& state) {
    return {.won = state.board.bestRank() >= puzzle.goalRank,
            .over = state.board.isStuck(),
            .length = state.moves};
}

MetricValues Twenty48::metrics(const Puzzle& /*puzzle*/, const State& state, Timing timing) {
    return {static_cast<double>(state.score), static_cast<double>(tileOf(state.board.bestRank())),
            static_cast<double>(state.moves), static_cast<double>(timing.clock)};
}

std::vector<Figure> Twenty48::facts(const Puzzle& puzzle, const Settings& /*settings*/) {
    return {{PHRASE("2048", "Winning tile"), Message(tileOf(puzzle.goalRank))},
            {PHRASE("2048", "Chance of a 2"), Message(std::to_string(puzzle.twosPercent) + '%')}};
}

std::string Twenty48::movesText(std::span<const Move> moves) {
    return directionsText(moves);
}

Result<std::vector<Direction>> Twenty48::parseMoves(std::string_view text) {
    return parseDirections(text);
}

std::string Twenty48::puzzleText(const Puzzle& puzzle) {
    QJsonObject object = toJson(puzzle);
    object["game"] = toQString(info().id);
    return json::compact(object).constData();
}

Result<Twenty48::Puzzle> Twenty48::parsePuzzle(std::string_view text) {
    TRY_LET(object, pastedObject(text));
    return fromJson(object);
}

QJsonObject Twenty48::toJson(const Puzzle& puzzle) {
    return {{"board", toQString(boardText(puzzle.board))},
            {"twos", puzzle.twosPercent},
            {"goal", tileOf(puzzle.goalRank)},
            {"spawn_seed", qint64{puzzle.spawnSeed}}};
}

Result<Twenty48::Puzzle> Twenty48::fromJson(const QJsonObject& object) {
    const json::Fields fields(object);
    TRY_LET(puzzle, visiblePart(object));
    if (puzzle.board == Board()) {
        return failure(PHRASE("2048", "The board has no tile."));
    }
    TRY_LET(goal, fields.integer("goal", tileOf(lowestGoalRank), tileOf(Board::topRank),
                                 tileOf(puzzle.goalRank)));
    puzzle.goalRank = std::countr_zero(static_cast<unsigned>(goal));
    if (tileOf(puzzle.goalRank) != goal) {
        return failure(PHRASE("2048", "“goal” cannot be %1: use a power of two."), goal);
    }
    if (fields.has("spawn_seed")) {
        TRY_LET(seed, json::wholeNumber(fields["spawn_seed"], "spawn_seed", 0, largestSpawnSeed));
        puzzle.spawnSeed = seed;
    }
    return puzzle;
}

Result<Twenty48::Puzzle> visiblePart(const QJsonObject& object) {
    const json::Fields fields(object);
    TRY_LET(board, readBoard(object));
    TRY_LET(twos, fields.integer("twos", 0, 100, Twenty48::Puzzle().twosPercent));
    return Twenty48::Puzzle{.board = board, .twosPercent = twos};
}

} // namespace puzzlebox::twenty48
