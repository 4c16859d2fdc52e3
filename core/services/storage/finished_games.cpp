#include "core/services/storage/finished_games.h"

#include <algorithm>
#include <set>

namespace puzzlebox {

const Scoreboard& FinishedGames::scores(const Selection& selection) {
    const auto [entry, isNew] = scores_.try_emplace(selection, *info_, std::span<const Summary>());
    if (isNew) {
        for (const Summary& each : games_) {
            if (selection.takes(each)) {
                entry->second.add(each);
            }
        }
    }
    return entry->second;
}

void FinishedGames::add(const Summary& game) {
    // Only a win that was played on can be there already.
    const bool replaces = std::erase_if(games_, [&](const Summary& each) {
                              return each.unfinished && each.id == game.id;
                          }) > 0;
    const auto place = std::ranges::upper_bound(games_, game.date, {}, &Summary::date);
    if (replaces || place != games_.end()) {
        scores_.clear();
    }
    games_.insert(place, game);
    for (auto& [selection, scores] : scores_) {
        if (selection.takes(game)) {
            scores.add(game);
        }
    }
}

void FinishedGames::remove(const std::vector<std::string>& ids) {
    const std::set<std::string_view> gone(ids.begin(), ids.end());
    std::erase_if(games_, [&](const Summary& each) { return gone.contains(each.id); });
    scores_.clear();
}

} // namespace puzzlebox
