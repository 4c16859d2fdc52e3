#include "core/games/minecube/maps/classic.h"

#include "core/games/minecube/maps/layout.h"

namespace puzzlebox::minecube {

Map classicMap(const MapSpec& spec, Rng& rng) {
    constexpr int triesByChance = 100;
    for (int tries = 0;; ++tries) {
        // A cleared route is too straight for a winding map.
        const bool byChance = tries < triesByChance || spec.challenge.winding;
        std::optional<Map> map =
            randomLayout(spec, byChance ? Clearing::Nothing : Clearing::Route, rng);
        if (map && map->shortestRoute()) {
            return std::move(*map);
        }
    }
}

} // namespace puzzlebox::minecube
