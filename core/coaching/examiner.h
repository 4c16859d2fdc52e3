#pragma once

#include "core/coaching/advice.h"
#include "core/model/session.h"

namespace puzzlebox {

struct Verdict {
    /// A `Wrong` move is turned down, and the player tries another. `Failed` ends the attempt.
    enum class Kind { GoOn, Solved, Wrong, Failed };

    Kind kind = Kind::GoOn;
    /// Why. It may be empty for `GoOn`.
    Message reason;
    /// For a wrong move, on the position before it.
    Highlight highlight;
};

/// Judges the moves of one level or drill. It is asked on the window's thread, so it answers at
/// once, and from the session alone: a move may be undone, and an attempt resumed.
class Examiner {
public:
    virtual ~Examiner() = default;

    /// What the player is asked to do in the last position. A tutorial also points.
    virtual Nudge task(const Session& session) const = 0;
    /// Of the session's last move. A win by the rules counts as `Solved`.
    virtual Verdict judge(const Session& session) const = 0;
    /// Where the coach's own advice could lead to a wrong move, or miss the third star.
    virtual std::optional<Advice> hint(const Session& /*session*/) const { return {}; }
};

/// Appends a move, or a miss in its place, and whatever ends the exercise. It fails, and changes
/// nothing, for a move that the rules refuse.
Result<Verdict> appendJudged(Session& session, const Examiner& examiner, const Event& move);

} // namespace puzzlebox
