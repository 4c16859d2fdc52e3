#include "core/coaching/examiner.h"

namespace puzzlebox {

Result<Verdict> appendJudged(Session& session, const Examiner& examiner, const Event& move) {
    using enum Verdict::Kind;
    const std::unique_ptr<Session> trial = session.clone();
    TRY(trial->append(move));
    Verdict verdict = examiner.judge(*trial);
    if (verdict.kind == Wrong) {
        TRY(session.append({Event::Kind::Miss, move.time}));
        return verdict;
    }
    TRY(session.append(move));
    if (session.outcome() != Outcome::Playing) {
        verdict.kind = session.outcome() == Outcome::Won ? Solved : Failed;
    }
    if (verdict.kind != GoOn && !session.isOver()) {
        TRY(session.append(
            {verdict.kind == Solved ? Event::Kind::Solved : Event::Kind::Failed, move.time}));
    }
    return verdict;
}

} // namespace puzzlebox
