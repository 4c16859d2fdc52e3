#pragma once

#include "core/games/tower/world/look.h"

namespace puzzlebox::tower {

/// The look of a floor. The rules never ask for it.
enum class Zone { Dungeon, Forest, Ice, Desert, Lava, Crypt };
inline constexpr Names<Zone, 6> zoneNames{{"dungeon", "forest", "ice", "desert", "lava", "crypt"}};
inline constexpr std::array allZones{Zone::Dungeon, Zone::Forest, Zone::Ice,
                                     Zone::Desert,  Zone::Lava,   Zone::Crypt};

/// The species that live in a zone, and in no other.
constexpr std::array<Species, 2> nativesOf(Zone zone) {
    using enum Species;
    constexpr std::array<std::array<Species, 2>, allZones.size()> natives{{{Slime, Knight},
                                                                           {Mushroom, Spider},
                                                                           {Mage, Crab},
                                                                           {Snake, Golem},
                                                                           {Orc, Bat},
                                                                           {Skeleton, Ghost}}};
    return natives[static_cast<std::size_t>(zone)];
}

} // namespace puzzlebox::tower
