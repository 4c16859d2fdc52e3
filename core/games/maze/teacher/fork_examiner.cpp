#include "core/games/maze/teacher/fork_examiner.h"

namespace puzzlebox::maze {

Nudge ForkExaminer::task(const Session& session) const {
    const Phrase question =
        survey_.hasLongerWay
            ? PHRASE("maze", "Which move starts the shortest way to the star? Make just that one.")
            : PHRASE("maze", "Which move starts the way to the star? Make just that one.");
    // Only one of the two methods may fit into a minute, and the board does not show which.
    Message method;
    if (survey_.isQuick()) {
        method = survey_.isSeenAhead()
                     ? PHRASE("maze", "Look ahead: the wrong ways soon end.")
                     : PHRASE("maze", "The star is not far: work backwards from it.");
    }
    return {Message::joined({question, method}, " "),
            {.evidence = judge_.graph().exits(MazeSession::of(session).state().cell)}};
}

Verdict ForkExaminer::judge(const Session& session) const {
    const MazeSession& played = MazeSession::of(session);
    Verdict verdict = judge_.judge(played);
    if (verdict.kind == Verdict::Kind::GoOn && played.state().moves > 0) {
        const int left = judge_.movesLeft(played.state().cell);
        verdict.kind = Verdict::Kind::Solved;
        if (left > 0) {
            verdict.reason = {
                COUNTED_PHRASE("maze", "The goal can be reached from here, in %n move(s)."), left};
        }
    }
    return verdict;
}

} // namespace puzzlebox::maze
