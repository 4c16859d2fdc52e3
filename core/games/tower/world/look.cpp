#include "core/games/tower/world/look.h"

#include <utility>

namespace puzzlebox::tower {

std::string Look::key() const {
    constexpr std::array suffixes{"", "_elite", "_king"};
    return std::string(speciesNames[species]) + suffixes[std::to_underlying(rank)];
}

std::optional<Look> Look::find(std::string_view key) {
    const std::vector<Look> looks = all();
    const auto found = std::ranges::find(looks, key, &Look::key);
    return found == looks.end() ? std::nullopt : std::optional(*found);
}

std::vector<Look> Look::all() {
    std::vector<Look> looks;
    for (const Rank rank : ranks) {
        for (std::size_t species = 0; species < speciesNames.all.size(); ++species) {
            looks.push_back({static_cast<Species>(species), rank});
        }
    }
    return looks;
}

} // namespace puzzlebox::tower
