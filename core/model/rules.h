#pragma once

#include "core/base/budget.h"
#include "core/base/result.h"
#include "core/base/rng.h"
#include "core/formats/bit_stream.h"
#include "core/model/game_info.h"
#include "core/model/summary.h"

#include <QJsonObject>

#include <concepts>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlebox {

/// Won and over are separate facts: some games may be played on after a win.
struct Status {
    bool won = false;
    bool over = false;
    /// The moves made, as the game counts them.
    int length = 0;

    bool operator==(const Status&) const = default;
};

enum class ClockStart { FirstMove, Shown };

struct Timing {
    Millis clock = 0;
    /// How long the puzzle was shown before the first move.
    Millis observation = 0;
};

/// A game: pure functions over plain values.
template <class R>
concept Rules =
    std::equality_comparable<typename R::State> &&
    requires(const R::Puzzle& puzzle, const R::State& state, const R::Move& move,
             std::span<const typename R::Move> moves, const Settings& settings, Rng& rng,
             Budget& budget, const QJsonObject& json, std::string_view text, Timing timing) {
        { R::info() } -> std::same_as<const GameInfo&>;
        { R::generate(settings, rng, budget) } -> std::same_as<Result<typename R::Puzzle>>;
        // The nearest settings to a puzzle that came from elsewhere.
        { R::settingsOf(puzzle) } -> std::same_as<Settings>;

        { R::start(puzzle) } -> std::same_as<typename R::State>;
        { R::apply(puzzle, state, move) } -> std::same_as<Result<typename R::State>>;
        // Every move that `apply` accepts, annotations aside.
        { R::legalMoves(puzzle, state) } -> std::same_as<std::vector<typename R::Move>>;
        { R::status(puzzle, state) } -> std::same_as<Status>;
        { R::clockStart(puzzle) } -> std::same_as<ClockStart>;
        { R::metrics(puzzle, state, timing) } -> std::same_as<MetricValues>;
        // What a result tells about the puzzle itself.
        { R::facts(puzzle, settings) } -> std::same_as<std::vector<Figure>>;

        { R::movesText(moves) } -> std::same_as<std::string>;
        { R::parseMoves(text) } -> std::same_as<Result<std::vector<typename R::Move>>>;
        { R::toJson(puzzle) } -> std::same_as<QJsonObject>;
        { R::fromJson(json) } -> std::same_as<Result<typename R::Puzzle>>;
    };

/// Rules whose puzzles also have a notation that players type.
template <class R>
concept TypedPuzzles = requires(const R::Puzzle& puzzle, std::string_view text) {
    { R::puzzleText(puzzle) } -> std::same_as<std::string>;
    { R::parsePuzzle(text) } -> std::same_as<Result<typename R::Puzzle>>;
};

/// Rules whose puzzles have a shorter form for share codes than compressed JSON. Once released, it
/// is as frozen as the rules are.
template <class R>
concept Packed = requires(const R::Puzzle& puzzle, BitWriter& writer, BitReader& reader) {
    R::pack(puzzle, writer);
    // For `fromJson` to check.
    { R::unpack(reader) } -> std::same_as<QJsonObject>;
};

/// Packed rules whose puzzles have gained parts that the frozen form cannot hold.
template <class R>
concept PartlyPacked = requires(const R::Puzzle& puzzle) {
    { R::isPackable(puzzle) } -> std::same_as<bool>;
};

/// Rules whose settings alone cannot make a week's daily puzzles grow harder.
template <class R>
concept GradedByDay = requires(const Settings& settings, int weekday, Rng& rng, Budget& budget) {
    // Monday is 0.
    {
        R::generateDaily(settings, weekday, rng, budget)
    } -> std::same_as<Result<typename R::Puzzle>>;
};

/// Rules whose generator takes more than a table of settings can hold, such as lists.
template <class R>
concept Parameterised =
    requires(const QJsonObject& parameters, const Settings& settings, Rng& rng, Budget& budget) {
        // What the parameters leave out comes from the settings.
        {
            R::generateFrom(parameters, settings, rng, budget)
        } -> std::same_as<Result<typename R::Puzzle>>;
    };

/// Rules that let a player pencil on the puzzle. Notes start empty, and never affect a State.
template <class R>
concept Annotated = requires(const R::Puzzle& puzzle, R::Notes& notes, std::string_view text) {
    // A refused annotation changes nothing.
    { R::annotate(puzzle, notes, text) } -> std::same_as<Result<>>;
};

/// Rules whose puzzles have parts, such as modifiers, that do not make them another puzzle.
template <class R>
concept Identified = requires(const R::Puzzle& puzzle) {
    // Libraries store its hash, so it is as frozen as the rules are.
    { R::identity(puzzle) } -> std::same_as<QJsonObject>;
};

/// Rules with `static Assessment assess(const Session&, int frame)`. It is called after each move.
template <class R>
concept Assessed = requires { &R::assess; };

} // namespace puzzlebox
