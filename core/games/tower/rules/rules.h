#pragma once

#include "core/formats/text.h"
#include "core/games/tower/rules/notes.h"
#include "core/games/tower/world/state.h"
#include "core/model/rules.h"
#include "core/model/session.h"

namespace puzzlebox::tower {

struct MagicTower {
    using Puzzle = Tower;
    using State = tower::State;
    using Move = tower::Move;
    using Notes = tower::Notes;

    static const GameInfo& info();
    static Result<Tower> generate(const Settings& settings, Rng& rng, Budget& budget);
    static Result<Tower> generateFrom(const QJsonObject& parameters, const Settings& settings,
                                      Rng& rng, Budget& budget);
    static Settings settingsOf(const Tower& tower);

    static State start(const Tower& tower) { return startOf(tower); }
    static Result<State> apply(const Tower& tower, const State& state, Move move) {
        return after(tower, state, move);
    }
    static std::vector<Move> legalMoves(const Tower& tower, const State& state);
    static Result<> annotate(const Tower& tower, Notes& notes, std::string_view text) {
        return notes.add(tower, text);
    }
    /// A fatal fight is refused, so a game is never lost: only won, or given up.
    static Status status(const Tower& /*tower*/, const State& state) {
        return {state.won, state.won, state.moves};
    }
    static ClockStart clockStart(const Tower& /*tower*/) { return ClockStart::FirstMove; }
    static MetricValues metrics(const Tower& tower, const State& state, Timing timing);
    static std::vector<Figure> facts(const Tower& tower, const Settings& settings);

    static std::string movesText(std::span<const Move> moves) { return routeText(moves); }
    static Result<std::vector<Move>> parseMoves(std::string_view text) { return parseRoute(text); }
    static QJsonObject toJson(const Tower& tower);
    static QJsonObject identity(const Tower& tower);
    /// A tower that comes without a par route that wins gets one from a search.
    static Result<Tower> fromJson(const QJsonObject& object);
};

static_assert(Rules<MagicTower> && Annotated<MagicTower> && Parameterised<MagicTower>);

/// The moves that lead to a frame.
inline Route routeTo(const Session& session, int frame) {
    return parseRoute(join(session.movesTo(frame), " ")).value();
}

} // namespace puzzlebox::tower
