#include "core/games/tower/world/gems.h"

namespace puzzlebox::tower {

std::vector<GemEffect> nextGemEffects(const Tower& tower, const State& state, const Foe& foe) {
    std::vector<GemEffect> effects;
    for (const Item gem : {Item::RedGem, Item::BlueGem, Item::GreenGem, Item::YellowGem}) {
        int place = 0;
        while (place < tower.placeCount() && tileAt(tower, state, place) != Tile::pickup(gem)) {
            ++place;
        }
        if (place == tower.placeCount()) {
            continue;
        }
        GemEffect effect{gem, tower.gain(gem, floorOf(place))};
        Stats stronger = state.hero;
        stronger += effect.gain;
        if (const std::optional<Fight> outcome = fight(stronger, foe)) {
            effect.damage = outcome->damage;
        }
        effect.saved = damageSaved(state.hero, foe, effect.gain);
        effects.push_back(effect);
    }
    return effects;
}

} // namespace puzzlebox::tower
