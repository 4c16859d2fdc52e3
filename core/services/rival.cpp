#include "core/services/rival.h"

#include <ranges>

namespace puzzlebox {

std::optional<Rivals> rivalsOf(GameStore& store, const Session& session) {
    const bool received = session.record().origin == Origin::Received;
    const std::vector<Summary> others = store.otherGamesOf(session);
    for (const Summary& other : std::views::reverse(others)) {
        if (other.outcome != Outcome::Playing && (other.origin == Origin::Received) != received) {
            return received ? Rivals{other, session.summary()} : Rivals{session.summary(), other};
        }
    }
    return std::nullopt;
}

bool maySetOwnBest(const Session& session) {
    const Record& record = session.record();
    return session.outcome() == Outcome::Won && !session.summary().helped &&
           !record.timingEstimated && record.origin != Origin::Received &&
           record.origin != Origin::Branch;
}

std::optional<double> ownBestBefore(GameStore& store, const Session& session, std::size_t metric) {
    std::optional<double> best;
    for (const Summary& game : store.otherGamesOf(session)) {
        if (game.outcome == Outcome::Won &&
            (!best || session.info().metrics[metric].beats(game.metrics[metric], *best))) {
            const auto played = store.load(game.id);
            best = played && maySetOwnBest(**played) ? game.metrics[metric] : best;
        }
    }
    return best;
}

} // namespace puzzlebox
