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

} // namespace puzzlebox
