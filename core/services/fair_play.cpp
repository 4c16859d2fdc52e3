#include "core/services/fair_play.h"

namespace puzzlebox {

namespace {

/// A friend's game gives nothing away until it is watched.
bool isOwn(const Summary& game) {
    return game.origin != Origin::Received;
}

} // namespace

bool FairPlay::needs(const Summary& game, Event::Kind mark) {
    return game.outcome == Outcome::Playing && !isExercise(game.origin) &&
           (mark == Event::Kind::Hint ? !game.helped : mayCount(game));
}

bool FairPlay::isRevealed(const Session& session, const std::vector<Summary>& others) {
    return store_.isRevealed(session.puzzleHash()) ||
           std::ranges::any_of(others,
                               [](const Summary& game) { return isOwn(game) && game.helped; });
}

Record FairPlay::admit(const Session& session) {
    markUnfinished(session, Event::Kind::Seen);
    const std::vector<Summary> others = store_.otherGamesOf(session, true);
    const bool attempted = std::ranges::any_of(others, isOwn);
    Record record = session.record();
    if (attempted && record.origin == Origin::Fresh) {
        record.origin = Origin::Retry;
    }
    if (!session.isOver() && !session.isHelped() && isRevealed(session, others)) {
        record.events.push_back({Event::Kind::Hint, record.elapsed});
    } else if (attempted && record.origin == Origin::Daily) {
        record.events.push_back({Event::Kind::Seen, record.elapsed});
    }
    return record;
}

std::optional<Event::Kind> FairPlay::markOnResuming(const Session& session) {
    const std::vector<Summary> others = store_.otherGamesOf(session, true);
    const Event::Kind mark = isRevealed(session, others) ? Event::Kind::Hint : Event::Kind::Seen;
    const bool seen = mark == Event::Kind::Hint || std::ranges::any_of(others, isOwn);
    return seen && needs(session.summary(), mark) ? std::optional(mark) : std::nullopt;
}

void FairPlay::reveal(const Session& session) {
    store_.noteRevealed(session.puzzleHash());
    markUnfinished(session, Event::Kind::Hint);
}

void FairPlay::markUnfinished(const Session& session, Event::Kind mark) {
    emit marked(session.puzzleHash(), mark);
    for (const Summary& other : store_.otherGamesOf(session)) {
        if (const auto waiting =
                needs(other, mark) ? store_.load(other.id).value_or(nullptr) : nullptr) {
            waiting->append({mark, waiting->record().elapsed}).value();
            store_.save(*waiting);
        }
    }
}

} // namespace puzzlebox
