#include "core/games/sliding/rules/rules.h"

#include "core/formats/json.h"
#include "core/games/sliding/board/graded_scramble.h"
#include "core/games/sliding/board/notation.h"
#include "core/games/sliding/board/scramble.h"
#include "core/games/sliding/board/typed_state.h"
#include "core/games/sliding/rules/practice.h"

#include <QJsonArray>

namespace puzzlebox::sliding {
namespace {

/// A graded scramble is easier or harder than a random one, so each weekday has bests of its own.
Setting weekdayRow() {
    return {.key = "weekday",
            .label = PHRASE("sliding", "Weekday"),
            .kind = Setting::Kind::Choice,
            .fallback = "none",
            .choices = {{"none", PHRASE("sliding", "Random scramble")},
                        {"monday", PHRASE("sliding", "Monday's scramble")},
                        {"tuesday", PHRASE("sliding", "Tuesday's scramble")},
                        {"wednesday", PHRASE("sliding", "Wednesday's scramble")},
                        {"thursday", PHRASE("sliding", "Thursday's scramble")},
                        {"friday", PHRASE("sliding", "Friday's scramble")},
                        {"saturday", PHRASE("sliding", "Saturday's scramble")},
                        {"sunday", PHRASE("sliding", "Sunday's scramble")}},
            .hiddenAtDefault = true};
}

SettingsTable settingsTable() {
    SettingsTable table{.rows = {{.key = "size",
                                  .label = PHRASE("sliding", "Width and height"),
                                  .kind = Setting::Kind::Size,
                                  .fallback = "4x4",
                                  .low = Board::shortestSide,
                                  .high = Board::longestSide},
                                 {.key = "blind",
                                  .label = PHRASE("sliding", "Blind"),
                                  .kind = Setting::Kind::Switch,
                                  .fallback = "off",
                                  .outsidePresets = true}},
                        .presets = {{"2x2", {}, "size=2x2"},
                                    {"3x3", {}, "size=3x3"},
                                    {"4x4", {}, "size=4x4"},
                                    {"5x5", {}, "size=5x5"},
                                    {"6x6", {}, "size=6x6"},
                                    {"7x7", {}, "size=7x7"},
                                    {"8x8", {}, "size=8x8"},
                                    {"9x9", {}, "size=9x9"},
                                    {"10x10", {}, "size=10x10"}}};
    std::ranges::move(practiceRows(), std::back_inserter(table.rows));
    table.rows.push_back(weekdayRow());
    return table;
}

Result<> checkPhase(const Phase& phase, const Board& board) {
    if (!phase.fits(board)) {
        return failure(PHRASE("sliding", "A %1×%2 board has no phase “%3”."), board.width(),
                       board.height(), phase.fullName());
    }
    return {};
}

Result<std::optional<Phase>> phaseIn(const json::Fields& fields, const Board& board) {
    TRY_LET(key, fields.text("phase", ""));
    if (key.empty()) {
        return std::nullopt;
    }
    const std::optional<Phase> phase = Phase::fromKey(key);
    if (!phase) {
        return failure(PHRASE("sliding", "“%1” is not a phase, such as row-2-1 or top-half."),
                       excerpt(key));
    }
    TRY(checkPhase(*phase, board));
    if (!phase->canBegin(board)) {
        return failure(PHRASE("sliding", "The phases before “%1” are not solved in this state."),
                       phase->fullName());
    }
    return phase;
}

Result<std::vector<Tile>> tilesIn(const json::Fields& fields, const Board& board) {
    std::vector<Tile> tiles;
    if (!fields.has("tiles")) {
        return tiles;
    }
    const int highest = board.cellCount() - 1;
    TRY_LET(listed, json::list(fields["tiles"], "tiles", highest));
    tiles.reserve(listed.size());
    for (const QJsonValue each : std::as_const(listed)) {
        TRY_LET(tile, json::integer(each, "tiles", 1, highest));
        tiles.push_back(tile);
    }
    std::ranges::sort(tiles);
    if (tiles.empty() || std::ranges::adjacent_find(tiles) != tiles.end()) {
        return failure(PHRASE("sliding", "“tiles” must name at least one tile, and none twice."));
    }
    return tiles;
}

std::vector<Metric> metricsTable() {
    return {timeMetric,
            movesMetric,
            {"tps", PHRASE("sliding", "TPS"), Unit::Rate, Better::Higher,
             PHRASE("sliding", "Best TPS"), PHRASE("sliding", "Mean TPS")},
            {.key = "observation_ms",
             .label = PHRASE("sliding", "Observation"),
             .unit = Unit::Time,
             .meanLabel = PHRASE("sliding", "Mean obs.")},
            {"manhattan", PHRASE("sliding", "Manhattan distance")}};
}

} // namespace

const GameInfo& Sliding::info() {
    static const GameInfo info{.id = "sliding",
                               .title = PHRASE("sliding", "Sliding Puzzle"),
                               .settings = settingsTable(),
                               .metrics = metricsTable(),
                               .speedSolved = true,
                               .puzzleTellsSettings = true,
                               .movesTellPuzzle = true,
                               .groupCount = 10,
                               .inputModes = {{"hover", PHRASE("sliding", "Hover")},
                                              {"click", PHRASE("sliding", "Click")},
                                              {"keyboard", PHRASE("sliding", "Keyboard")}},
                               .dailySettings = {"weekday=monday", "weekday=tuesday",
                                                 "weekday=wednesday", "weekday=thursday",
                                                 "weekday=friday", "weekday=saturday",
                                                 "weekday=sunday"}};
    return info;
}

Result<Sliding::Puzzle> Sliding::generate(const Settings& settings, Rng& rng, Budget& /*budget*/) {
    const Settings::Value& size = settings.value("size");
    const std::optional<Phase> phase = practisedPhase(settings);
    if ((!phase || phase->isGrids()) &&
        (settings.isOn("rows_done") || settings.isOn("columns_done"))) {
        return failure(PHRASE(
            "sliding", "“rows_done” and “columns_done” need a “phase” of row, column or rest."));
    }
    if (settings.isOn("weekday")) {
        if (phase || size != Settings::Value{4, 4}) {
            return failure(PHRASE("sliding", "“weekday” needs a full solve of a 4×4 board."));
        }
        return Puzzle{dailyScramble(settings.number("weekday") - 1, rng), settings.isOn("blind")};
    }
    if (!phase) {
        return Puzzle{scramble(size[0], size[1], rng), settings.isOn("blind")};
    }
    TRY(checkPhase(*phase, Board(size[0], size[1])));
    return Puzzle{scrambleFor(*phase, size[0], size[1], rng), settings.isOn("blind"), phase};
}

Settings Sliding::settingsOf(const Puzzle& puzzle) {
    Settings settings(info().settings);
    settings.set("size", {puzzle.scramble.width(), puzzle.scramble.height()});
    settings.set("blind", {puzzle.blind ? 1 : 0});
    return withPractice(settings, puzzle.practice);
}

Result<Sliding::State> Sliding::apply(const Puzzle& /*puzzle*/, State state, Move move) {
    if (!state.board.apply(move)) {
        return failure(PHRASE("sliding", "No tile can slide that way."));
    }
    ++state.moves;
    return state;
}

std::vector<Slide> Sliding::legalMoves(const Puzzle& /*puzzle*/, const State& state) {
    std::vector<Slide> moves;
    for (const Slide slide : slides) {
        if (state.board.mover(slide)) {
            moves.push_back(slide);
        }
    }
    return moves;
}

Status Sliding::status(const Puzzle& puzzle, const State& state) {
    const bool solved = puzzle.objective().isDone(state.board);
    return {.won = solved, .over = solved || state.moves == puzzle.limit, .length = state.moves};
}

ClockStart Sliding::clockStart(const Puzzle& puzzle) {
    return puzzle.blind ? ClockStart::Shown : ClockStart::FirstMove;
}

MetricValues Sliding::metrics(const Puzzle& puzzle, const State& state, Timing timing) {
    const auto time = static_cast<double>(timing.clock);
    return {
        time, static_cast<double>(state.moves), time > 0 ? 1000.0 * state.moves / time : noValue,
        static_cast<double>(timing.observation), static_cast<double>(puzzle.scramble.manhattan())};
}

std::vector<Figure> Sliding::facts(const Puzzle& /*puzzle*/, const Settings& /*settings*/) {
    return {};
}

std::string Sliding::movesText(std::span<const Move> moves) {
    return slidesText(moves);
}

Result<std::vector<Slide>> Sliding::parseMoves(std::string_view text) {
    return parseSlides(text);
}

std::string Sliding::puzzleText(const Puzzle& puzzle) {
    return stateText(puzzle.scramble);
}

Result<Sliding::Puzzle> Sliding::parsePuzzle(std::string_view text) {
    TRY_LET(board, parseTypedState(text));
    return Puzzle{board};
}

QJsonObject Sliding::toJson(const Puzzle& puzzle) {
    QJsonObject object{{"state", toQString(stateText(puzzle.scramble))}};
    if (puzzle.blind) {
        object["blind"] = true;
    }
    if (puzzle.practice) {
        object["phase"] = toQString(puzzle.practice->key());
    }
    if (!puzzle.tiles.empty()) {
        QJsonArray tiles;
        for (const int tile : puzzle.tiles) {
            tiles.append(tile);
        }
        object["tiles"] = tiles;
    }
    if (puzzle.limit) {
        object["limit"] = *puzzle.limit;
    }
    return object;
}

QJsonObject Sliding::identity(const Puzzle& puzzle) {
    return puzzle.isExercise()
               ? toJson({puzzle.scramble, false, puzzle.practice, puzzle.tiles, puzzle.limit})
               : toJson({puzzle.scramble});
}

Result<Sliding::Puzzle> Sliding::fromJson(const QJsonObject& object) {
    const json::Fields fields(object);
    TRY_LET(state, fields.text("state"));
    TRY_LET(board, parseState(state));
    TRY_LET(blind, fields.flag("blind"));
    TRY_LET(phase, phaseIn(fields, board));
    TRY_LET(tiles, tilesIn(fields, board));
    if (phase && !tiles.empty()) {
        return failure(PHRASE("sliding", "A puzzle has a “phase” or “tiles”, but not both."));
    }
    Puzzle puzzle{board, blind, phase, tiles};
    if (fields.has("limit")) {
        constexpr int highestLimit = 100;
        TRY_LET(limit, fields.integer("limit", 1, highestLimit));
        puzzle.limit = limit;
    }
    return puzzle;
}

} // namespace puzzlebox::sliding
