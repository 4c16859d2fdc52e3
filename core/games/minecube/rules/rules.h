#pragma once

#include "core/games/minecube/rules/cell_notes.h"
#include "core/games/minecube/rules/puzzle.h"
#include "core/model/rules.h"
#include "core/model/session.h"

#include <variant>

namespace puzzlebox::minecube {

/// Marks a cell as a mine, unsure or safe, or clears it. It takes no step.
struct Marking {
    Coord at;
    Note note = Note::None;

    bool operator==(const Marking&) const = default;
};

struct State {
    Cell player = 0;
    /// Only moves that succeed, revisits included.
    int steps = 0;
    int minesHit = 0;
    CellNotes notes;

    int count(Note note) const;
    bool operator==(const State&) const = default;
};

struct Minecube {
    using Puzzle = minecube::Puzzle;
    using State = minecube::State;
    using Move = std::variant<Direction, Marking>;

    static const GameInfo& info();
    static Result<Puzzle> generate(const Settings& settings, Rng& rng, Budget& budget);
    static Result<Puzzle> generateDaily(const Settings& settings, int weekday, Rng& rng,
                                        Budget& budget);
    static Settings settingsOf(const Puzzle& puzzle);

    static State start(const Puzzle& puzzle);
    static Result<State> apply(const Puzzle& puzzle, const State& state, const Move& move);
    static std::vector<Move> legalMoves(const Puzzle& puzzle, const State& state);
    static Status status(const Puzzle& puzzle, const State& state);
    static ClockStart clockStart(const Puzzle& /*puzzle*/) { return ClockStart::FirstMove; }
    static MetricValues metrics(const Puzzle& puzzle, const State& state, Timing timing);
    static Assessment assess(const Session& session, int frame);
    static std::vector<Figure> facts(const Puzzle& puzzle, const Settings& settings);

    static std::string movesText(std::span<const Move> moves);
    static Result<std::vector<Move>> parseMoves(std::string_view text);
    static QJsonObject toJson(const Puzzle& puzzle);
    static QJsonObject identity(const Puzzle& puzzle);
    static Result<Puzzle> fromJson(const QJsonObject& object);
    static bool isPackable(const Puzzle& puzzle) { return !puzzle.map.beginsMidGame(); }
    static void pack(const Puzzle& puzzle, BitWriter& writer);
    static QJsonObject unpack(BitReader& reader);
};

static_assert(Rules<Minecube> && Packed<Minecube> && PartlyPacked<Minecube> && Assessed<Minecube> &&
              GradedByDay<Minecube>);

/// "X+", "Z-"
std::string_view directionText(Direction direction);

} // namespace puzzlebox::minecube
