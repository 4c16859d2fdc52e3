#pragma once

#include "core/games/sliding/board/objective.h"
#include "core/model/rules.h"

namespace puzzlebox::sliding {

struct Sliding {
    struct Puzzle {
        Board scramble;
        /// The clock runs from the scramble, and the first move hides the tiles.
        bool blind = false;
        /// The game ends with this phase, and the earlier ones are solved in the scramble.
        std::optional<Phase> practice;
        /// In place of a phase: the game ends when these are home. In rising order.
        std::vector<Tile> tiles;
        /// The game is lost if it is not won in this many moves.
        std::optional<int> limit;

        Objective objective() const { return {practice, tiles}; }
        /// Whether it has a part that only levels and drills use.
        bool isExercise() const { return !tiles.empty() || limit.has_value(); }
    };

    struct State {
        Board board;
        int moves = 0;

        bool operator==(const State&) const = default;
    };

    using Move = Slide;

    /// The rows of GameInfo::metrics.
    enum MetricRow { Time, Moves, Tps, Observation, Manhattan };

    static const GameInfo& info();
    static Result<Puzzle> generate(const Settings& settings, Rng& rng, Budget& budget);

    static Settings settingsOf(const Puzzle& puzzle);

    static State start(const Puzzle& puzzle) { return {puzzle.scramble}; }
    static Result<State> apply(const Puzzle& puzzle, State state, Move move);
    static std::vector<Move> legalMoves(const Puzzle& puzzle, const State& state);
    static Status status(const Puzzle& puzzle, const State& state);
    static ClockStart clockStart(const Puzzle& puzzle);
    static MetricValues metrics(const Puzzle& puzzle, const State& state, Timing timing);
    static std::vector<Figure> facts(const Puzzle& puzzle, const Settings& settings);

    static std::string movesText(std::span<const Move> moves);
    static Result<std::vector<Move>> parseMoves(std::string_view text);
    static std::string puzzleText(const Puzzle& puzzle);
    static Result<Puzzle> parsePuzzle(std::string_view text);
    static QJsonObject toJson(const Puzzle& puzzle);
    static QJsonObject identity(const Puzzle& puzzle);
    static Result<Puzzle> fromJson(const QJsonObject& object);
    static bool isPackable(const Puzzle& puzzle) { return !puzzle.isExercise(); }
    static void pack(const Puzzle& puzzle, BitWriter& writer);
    static QJsonObject unpack(BitReader& reader);
};

static_assert(Rules<Sliding> && Packed<Sliding> && PartlyPacked<Sliding> && TypedPuzzles<Sliding>);

} // namespace puzzlebox::sliding
