#pragma once

#include "core/base/names.h"

#include <string>
#include <vector>

namespace puzzlebox::tower {

enum class Species {
    Slime,
    Mushroom,
    Skeleton,
    Orc,
    Bat,
    Snake,
    Mage,
    Ghost,
    Golem,
    Crab,
    Knight,
    Spider,
    Dragon
};
inline constexpr Names<Species, 13> speciesNames{{"slime", "mushroom", "skeleton", "orc", "bat",
                                                  "snake", "mage", "ghost", "golem", "crab",
                                                  "knight", "spider", "dragon"}};

enum class Rank { Common, Elite, King };
inline constexpr std::array ranks{Rank::Common, Rank::Elite, Rank::King};

/// A monster's sprite, which also gives it a name until it has one of its own.
struct Look {
    Species species = Species::Slime;
    Rank rank = Rank::Common;

    /// "bat", "bat_elite" or "bat_king"
    std::string key() const;
    static std::optional<Look> find(std::string_view key);
    static std::vector<Look> all();

    bool operator==(const Look&) const = default;
};

} // namespace puzzlebox::tower
