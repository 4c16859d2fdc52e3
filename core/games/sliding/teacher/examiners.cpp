#include "core/games/sliding/teacher/examiners.h"

#include "core/games/sliding/coach/coach.h"
#include "core/games/sliding/rules/rules.h"
#include "core/games/sliding/teacher/wording.h"
#include "core/model/playthrough.h"

namespace puzzlebox::sliding {
namespace {

Objective objectiveOf(const Session& session) {
    return Playthrough<Sliding>::of(session).puzzle().objective();
}

const Board& boardOf(const Session& session, int movesAgo = 0) {
    return Playthrough<Sliding>::of(session).state(session.lastFrame() - movesAgo).board;
}

Message wordsOf(const Session& session) {
    return objectiveWords(objectiveOf(session), boardOf(session, session.lastFrame()));
}

Verdict solvedIn(int moves, int shortest) {
    if (moves > shortest) {
        return {Verdict::Kind::Solved,
                {COUNTED_PHRASE("sliding", "That took %n move(s). It can be done in %1."), moves,
                 shortest}};
    }
    return {Verdict::Kind::Solved,
            {COUNTED_PHRASE("sliding", "Done in %n move(s). There is no shorter way."), moves}};
}

} // namespace

Nudge FreeExaminer::task(const Session& session) const {
    const Objective objective = objectiveOf(session);
    return {{PHRASE("sliding", "%1."), wordsOf(session)},
            objectiveMarks(objective, boardOf(session))};
}

Verdict FreeExaminer::judge(const Session& session) const {
    const Status status = session.status(session.lastFrame());
    return status.won ? solvedIn(status.length, shortest_) : Verdict{};
}

Nudge StrictExaminer::task(const Session& session) const {
    const Objective objective = objectiveOf(session);
    const Board& board = boardOf(session);
    const std::vector<Slide> way = ways_.from(board);
    if (points_ && !way.empty()) {
        return nextStep(objective, board, way);
    }
    const Message words = wordsOf(session);
    const Highlight marks = objectiveMarks(objective, board);
    if (way.empty()) {
        return {{PHRASE("sliding", "%1."), words}, marks};
    }
    return {{session.hasMoves() ? COUNTED_PHRASE("sliding", "%1 in %n more move(s).")
                                : COUNTED_PHRASE("sliding", "%1 in %n move(s)."),
             way.size(), words},
            marks};
}

Verdict StrictExaminer::judge(const Session& session) const {
    const Status status = session.status(session.lastFrame());
    if (status.won) {
        return solvedIn(status.length, ways_.length());
    }
    const Board& board = boardOf(session);
    if (!session.hasMoves() || ways_.movesLeft(board) == ways_.length() - status.length) {
        return {};
    }
    const Board& before = boardOf(session, 1);
    const std::vector<Slide> way = ways_.from(before);
    if (way.empty()) {
        // Only a record from elsewhere can have left the ways already.
        return {
            Verdict::Kind::Failed,
            {COUNTED_PHRASE("sliding", "It can no longer be done in %n move(s)."), ways_.length()}};
    }
    Nudge fault = faultOf(objectiveOf(session), before, board.blank(), way);
    if (session.lastFrame() >= 2 && board == boardOf(session, 2)) {
        fault.text = PHRASE("sliding", "That takes your last move back.");
    }
    if (!points_) {
        fault.text = {COUNTED_PHRASE("sliding", "%1 It would take more than the %n move(s) left."),
                      way.size(), fault.text};
    }
    return {Verdict::Kind::Wrong, fault.text, fault.highlight};
}

std::optional<Advice> StrictExaminer::hint(const Session& session) const {
    const Board& board = boardOf(session);
    std::vector<Slide> way = ways_.from(board);
    if (way.empty()) {
        return std::nullopt;
    }
    return adviceFor(board, {std::move(way), true}, objectiveOf(session));
}

} // namespace puzzlebox::sliding
