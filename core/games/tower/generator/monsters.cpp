#include "core/games/tower/generator/stages.h"
#include "core/games/tower/world/stock_monsters.h"

#include <tuple>

namespace puzzlebox::tower {
namespace {

/// Specials are dealt from a deck, so that a tower has all four before it has one twice.
class SpecialDeck {
public:
    explicit SpecialDeck(Rng& rng) : rng_(rng) {}

    Specials deal() {
        Specials specials;
        const int roll = rng_.below(100);
        for (const int chance : {55, 10}) {
            if (roll < chance) {
                specials.add(draw());
            }
        }
        return specials;
    }

private:
    Special draw() {
        if (cards_.empty()) {
            cards_.assign(allSpecials.begin(), allSpecials.end());
            rng_.shuffle(cards_);
        }
        const Special card = cards_.back();
        cards_.pop_back();
        return card;
    }

    Rng& rng_;
    std::vector<Special> cards_;
};

/// Like the engine's monster if the author has chosen one, and otherwise a native of the zone. Of
/// those it takes the lowest rank, and then one that hints at how the monster fights.
Look takeLook(std::vector<Look>& unused, Zone zone, Specials specials, const StockMonster* stock) {
    const Look look = *std::ranges::min_element(unused, {}, [&](Look each) {
        const Specials hinted = specialsOf(each.species);
        const bool suits =
            hinted == specials || std::ranges::any_of(allSpecials, [&](Special special) {
                return hinted.has(special) && specials.has(special);
            });
        return std::tuple(stock == nullptr || stock->species != each.species,
                          std::ranges::count(nativesOf(zone), each.species) == 0,
                          each.species == Species::Dragon, each.rank, !suits);
    });
    std::erase(unused, look);
    return look;
}

} // namespace

Specials specialsOf(Species species) {
    using enum Species;
    Specials specials;
    for (const auto& [one, other, special] : {std::tuple(Bat, Snake, Special::FirstStrike),
                                              {Mage, Ghost, Special::Magic},
                                              {Golem, Crab, Special::Solid},
                                              {Knight, Spider, Special::DoubleHit}}) {
        if (species == one || species == other) {
            specials.add(special);
        }
    }
    return specials;
}

void breedMonsters(Draft& draft) {
    const Params& params = draft.params;
    std::vector<Look> unused = Look::all();
    std::erase(unused, draft.bossLook);
    for (const MonsterTemplate& build : params.templates) {
        std::erase(unused, build.look);
    }
    draft.rng.shuffle(unused);

    SpecialDeck deck(draft.rng);
    for (int row = 0; row < params.monsters; ++row) {
        // Each template is used once, as it is; after that they are drawn, without name or sprite.
        const bool first = row < std::ssize(params.templates);
        const MonsterTemplate build =
            first ? params.templates[row] : draft.rng.pick(params.templates);
        const MonsterOrder order = params.orderOf(row);
        const int stage = order.floor - 1;
        const Specials specials = build.specials ? *build.specials : deck.deal();
        const Look look = first && build.look ? *build.look
                                              : takeLook(unused, draft.tower.floors[stage].zone,
                                                         specials, stockMonster(order.motaId));
        const Points twoGems = 2 * draft.tower.gain(Item::RedGem, stage).atk;
        const Foe foe =
            tuneMonster(build, specials, draft.tower.expected[stage], twoGems, draft.rng);
        draft.tower.monsters.push_back({foe, stage + 1, stage, look, first ? build.name : "",
                                        first ? build.picture : Picture(), order.motaId});
    }
}

} // namespace puzzlebox::tower
