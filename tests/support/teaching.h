#pragma once

#include "core/coaching/teacher.h"

namespace puzzlebox::testing {

/// An attempt at a level or a drill, as the window would judge it.
class Attempt {
public:
    Attempt(const Game& game, const Level& level);
    Attempt(const Game& game, const Drill& drill);

    const Session& session() const { return *session_; }
    const Examiner& examiner() const { return *examiner_; }
    /// Moves in the game's notation. Returns the last verdict: it stops at one that is not `GoOn`.
    Verdict play(std::string_view moves);
    /// Follows hints to the end or to a wrong move, without being marked for them.
    void followHints();

private:
    Attempt(const Game& game, const Record& record, const Level* level);
    Verdict playAll(const std::vector<std::string>& moves);

    const Game& game_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<Examiner> examiner_;
};

/// What Hint would say.
Advice adviceIn(const Game& game, const Session& session, const Examiner& examiner);

/// A finished game of random moves that gives at least one drill.
std::unique_ptr<Session> gameWithMistakes(const Game& game, Date finished);

/// One cache folder for the whole test program.
EngineContext teachingContext();

/// What holds for every game's levels: their number, ids and texts, and that hints earn three
/// stars.
void checkLevels(const Game& game, int fewest);

} // namespace puzzlebox::testing
