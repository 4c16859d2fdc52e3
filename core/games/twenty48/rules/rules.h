#pragma once

#include "core/games/twenty48/board/board.h"
#include "core/model/rules.h"

namespace puzzlebox::twenty48 {

struct Twenty48 {
    struct Puzzle {
        Board board;
        int twosPercent = 70;
        /// The rank of the tile that wins.
        int goalRank = 13;
        /// Decides every later spawn.
        std::int64_t spawnSeed = 0;
    };

    struct State {
        Board board;
        /// It is part of the state, so that an undo takes it back too and cannot draw again.
        Rng spawns{0};
        int score = 0;
        int moves = 0;
        /// What led here. Neither means anything before the first move.
        Direction lastMove = Direction::Up;
        Spawn lastSpawn;

        bool operator==(const State&) const = default;
    };

    using Move = Direction;

    /// The rows of GameInfo::metrics.
    enum MetricRow { Score, BestTile, Moves, Time };

    static const GameInfo& info();
    static Result<Puzzle> generate(const Settings& settings, Rng& rng, Budget& budget);
    static Settings settingsOf(const Puzzle& puzzle);

    static State start(const Puzzle& puzzle);
    static Result<State> apply(const Puzzle& puzzle, State state, Move move);
    static std::vector<Move> legalMoves(const Puzzle& puzzle, const State& state);
    static Status status(const Puzzle& puzzle, const State& state);
    static ClockStart clockStart(const Puzzle& /*puzzle*/) { return ClockStart::FirstMove; }
    static MetricValues metrics(const Puzzle& puzzle, const State& state, Timing timing);
    static std::vector<Figure> facts(const Puzzle& puzzle, const Settings& settings);

    static std::string movesText(std::span<const Move> moves);
    static Result<std::vector<Move>> parseMoves(std::string_view text);
    /// JSON, since a board alone does not say which tiles will come.
    static std::string puzzleText(const Puzzle& puzzle);
    /// A bare board or one from another program, to be played by the standard rules.
    static Result<Puzzle> parsePuzzle(std::string_view text);
    static QJsonObject toJson(const Puzzle& puzzle);
    static QJsonObject identity(const Puzzle& puzzle) {
        return toJson({.board = puzzle.board, .spawnSeed = puzzle.spawnSeed});
    }
    static Result<Puzzle> fromJson(const QJsonObject& object);
    static void pack(const Puzzle& puzzle, BitWriter& writer);
    static QJsonObject unpack(BitReader& reader);
};

static_assert(Rules<Twenty48> && Packed<Twenty48> && TypedPuzzles<Twenty48>);

/// The "board" and the "twos" of a puzzle or a position, which is all that a player sees.
Result<Twenty48::Puzzle> visiblePart(const QJsonObject& object);

} // namespace puzzlebox::twenty48
