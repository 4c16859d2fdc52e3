#include "ui/models/rival.h"

#include <ranges>

namespace puzzlebox::ui {

std::optional<Rivals> rivalsOf(Store& store, const Game& game, const Session& session) {
    // Each has to be loaded, to see its puzzle.
    constexpr int mostCandidates = 100;

    const Record& record = session.record();
    const bool received = record.origin == Origin::Received;
    const auto mayMatch = [&](const Summary& other) {
        return received ? other.origin != Origin::Received && other.settings == record.settings
                        : other.origin == Origin::Received;
    };
    for (const Summary& other : store.finished(game) | std::views::reverse |
                                    std::views::filter(mayMatch) |
                                    std::views::take(mostCandidates)) {
        if (const auto loaded = store.load(other.id);
            loaded && (*loaded)->record().puzzle == record.puzzle) {
            return received ? Rivals{other, session.summary()} : Rivals{session.summary(), other};
        }
    }
    return std::nullopt;
}

std::unique_ptr<Session> unfinishedDailyOf(Store& store, const Game& game, const Record& record) {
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

} // namespace puzzlebox::ui
