#include "core/services/rival.h"

#include <ranges>

namespace puzzlebox {

std::optional<Rivals> rivalsOf(GameStore& store, const Game& game, const Session& session) {
    const bool received = session.record().origin == Origin::Received;
    auto candidates = store.finished(game) | std::views::reverse |
                      std::views::filter([received](const Summary& other) {
                          return (other.origin == Origin::Received) != received;
                      });
    if (candidates.empty()) {
        return std::nullopt;
    }
    const std::set<std::string> ids = store.idsWithPuzzleOf(session.record());
    for (const Summary& other : candidates) {
        if (ids.contains(other.id)) {
            return received ? Rivals{other, session.summary()} : Rivals{session.summary(), other};
        }
    }
    return std::nullopt;
}

std::unique_ptr<Session> unfinishedDailyOf(GameStore& store, const Game& game,
                                           const Record& record) {
    for (const Summary& own : store.unfinished(game)) {
        if (own.origin != Origin::Daily) {
            continue;
        }
        if (auto loaded = store.load(own.id);
            loaded && (*loaded)->record().puzzle == record.puzzle) {
            return std::move(*loaded);
        }
    }
    return nullptr;
}

} // namespace puzzlebox
