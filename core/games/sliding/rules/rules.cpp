#include "core/games/sliding/rules/rules.h"

#include "core/formats/json.h"
#include "core/games/sliding/board/notation.h"
#include "core/games/sliding/board/scramble.h"

namespace puzzlebox::sliding {
namespace {

SettingsTable settingsTable() {
    return {.rows = {{.key = "size",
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
                               .groupCount = 10,
                               .inputModes = {{"hover", PHRASE("sliding", "Hover")},
                                              {"click", PHRASE("sliding", "Click")},
                                              {"keyboard", PHRASE("sliding", "Keyboard")}}};
    return info;
}

Result<Sliding::Puzzle> Sliding::generate(const Settings& settings, Rng& rng, Budget& /*budget*/) {
    const Settings::Value& size = settings.value("size");
    return Puzzle{scramble(size[0], size[1], rng), settings.isOn("blind")};
}

Settings Sliding::settingsOf(const Puzzle& puzzle) {
    Settings settings(info().settings);
    settings.set("size", {puzzle.scramble.width(), puzzle.scramble.height()});
    settings.set("blind", {puzzle.blind ? 1 : 0});
    return settings;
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

Status Sliding::status(const Puzzle& /*puzzle*/, const State& state) {
    const bool solved = state.board.isSolved();
    return {.won = solved, .over = solved, .length = state.moves};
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
    TRY_LET(board, parseState(text));
    return Puzzle{board};
}

QJsonObject Sliding::toJson(const Puzzle& puzzle) {
    QJsonObject object{{"state", toQString(stateText(puzzle.scramble))}};
    if (puzzle.blind) {
        object["blind"] = true;
    }
    return object;
}

Result<Sliding::Puzzle> Sliding::fromJson(const QJsonObject& object) {
    const json::Fields fields(object);
    TRY_LET(state, fields.text("state"));
    TRY_LET(board, parseState(state));
    TRY_LET(blind, fields.flag("blind"));
    return Puzzle{board, blind};
}

} // namespace puzzlebox::sliding
