#pragma once

#include "core/model/game_of.h"

namespace puzzlebox {

/// The smallest game: add 1 or 2. Meeting the goal wins, and play may go on until the sum passes it
/// by five.
template <UndoPolicy Undo, bool SpeedSolved = false>
struct Counting {
    struct Puzzle {
        int goal = 0;
        bool timedFromShown = false;
    };

    struct State {
        int sum = 0;
        int moves = 0;
        bool metGoal = false;

        bool operator==(const State&) const = default;
    };

    using Move = int;

    static const GameInfo& info() {
        static const GameInfo info{
            .id = "counting",
            .settings = {{{.key = "goal", .fallback = "4", .low = 1, .high = 99}}},
            .metrics = {{.key = "time_ms", .unit = Unit::Time}, {.key = "observation_ms"}},
            .undo = Undo,
            .speedSolved = SpeedSolved};
        return info;
    }

    static Result<Puzzle> generate(const Settings& settings, Rng& /*rng*/, Budget& /*budget*/) {
        return Puzzle{settings.number("goal")};
    }
    static Settings settingsOf(const Puzzle& /*puzzle*/) { return Settings(info().settings); }
    static State start(const Puzzle& /*puzzle*/) { return {}; }

    static Result<State> apply(const Puzzle& puzzle, State state, Move move) {
        TRY(json::integer(move, "move", 1, 2));
        const int sum = state.sum + move;
        return State{sum, state.moves + 1, state.metGoal || sum == puzzle.goal};
    }

    static std::vector<Move> legalMoves(const Puzzle& /*puzzle*/, const State& /*state*/) {
        return {1, 2};
    }
    static Status status(const Puzzle& puzzle, const State& state) {
        return {state.metGoal, state.sum >= puzzle.goal + 5, state.moves};
    }
    static ClockStart clockStart(const Puzzle& puzzle) {
        return puzzle.timedFromShown ? ClockStart::Shown : ClockStart::FirstMove;
    }
    static MetricValues metrics(const Puzzle& /*puzzle*/, const State& /*state*/, Timing timing) {
        return {static_cast<double>(timing.clock), static_cast<double>(timing.observation)};
    }
    static std::vector<Figure> facts(const Puzzle& /*puzzle*/, const Settings& /*settings*/) {
        return {};
    }

    static std::string movesText(std::span<const Move> moves) { return sizeText(moves, " "); }
    static Result<std::vector<Move>> parseMoves(std::string_view text) {
        std::vector<Move> moves;
        for (const std::string_view word : split(text, " +")) {
            moves.push_back(parseNumber<int>(word).value_or(0));
        }
        return moves;
    }

    static QJsonObject toJson(const Puzzle& puzzle) { return {{"goal", puzzle.goal}}; }
    static Result<Puzzle> fromJson(const QJsonObject& object) {
        return Puzzle{object["goal"].toInt(), object["shown"].toBool()};
    }
};

} // namespace puzzlebox
