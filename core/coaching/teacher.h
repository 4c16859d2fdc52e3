#pragma once

#include "core/coaching/coach.h"
#include "core/coaching/examiner.h"
#include "core/coaching/level.h"

namespace puzzlebox {

/// A position in which the player went wrong, as a puzzle that starts there.
struct DrillPuzzle {
    /// Equal positions give the same Session::puzzleHash, which is the drill's identity.
    QJsonObject puzzle;
    /// A key of Teacher::ideas.
    std::string idea;
};

/// A game's levels and drills. Like a Coach, it may be used on several threads at once.
class Teacher {
public:
    virtual ~Teacher() = default;

    /// The first is the tutorial.
    virtual const std::vector<Chapter>& chapters() const = 0;
    /// What Train counts first tries by. Libraries keep the keys.
    virtual std::span<const Choice> ideas() const = 0;
    /// What its drills ask, in a few words.
    virtual Phrase drillTitle() const = 0;

    /// For a session without moves. `level` is null for a drill, whose puzzle may come from an
    /// imported file. It may be slow.
    virtual Result<std::unique_ptr<Examiner>> examiner(const Session& start, const Level* level,
                                                       const EngineContext& context) const = 0;
    /// Empty for a moment of the review that makes no good drill. It may be slow.
    virtual std::optional<DrillPuzzle> drillOf(const Session& game, const KeyMoment& moment,
                                               const EngineContext& context) const = 0;
};

/// Null for an id that is no level's.
const Level* findLevel(const Teacher& teacher, std::string_view id);

/// A mistake that comes back to be practised.
struct Drill {
    static constexpr int mostOfOneGame = 3;

    /// Its puzzle's hash.
    std::int64_t id = 0;
    /// The id of the game that it came from.
    std::string source;
    std::string idea;
    QJsonObject puzzle;
};

/// From the costliest mistakes of a review, each position once.
std::vector<Drill> drillsOf(const Game& game, const Session& played, const Review& review,
                            const EngineContext& context);
/// The same, with a review of its own.
Result<std::vector<Drill>> drillsOf(const Game& game, const Session& played,
                                    const EngineContext& context);

/// The seed of an exercise's record: this, and then the level's id or the drill's idea.
inline constexpr std::string_view levelSeedPrefix = "level ";
inline constexpr std::string_view drillSeedPrefix = "drill ";

/// Null for a record that is no level's.
const Level* levelOf(const Game& game, const Record& record);

/// Empty for a game that is no exercise.
Message exerciseTitle(const Game& game, Origin origin, const std::string& seed);

/// A record for a new attempt.
Result<Record> attemptAt(const Game& game, const Level& level);
Result<Record> attemptAt(const Game& game, const Drill& drill);

} // namespace puzzlebox
