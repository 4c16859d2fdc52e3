#include "core/games/tower/generator/stages.h"
#include "core/games/tower/world/stock_monsters.h"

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

/// A look hints at how a monster fights.
bool suits(Species species, Specials specials) {
    using enum Species;
    const auto among = [species](Species one, Species other) {
        return species == one || species == other;
    };
    return (specials.isEmpty() && (among(Slime, Mushroom) || among(Skeleton, Orc))) ||
           (specials.has(Special::FirstStrike) && among(Bat, Snake)) ||
           (specials.has(Special::Magic) && among(Mage, Ghost)) ||
           (specials.has(Special::Solid) && among(Golem, Crab)) ||
           (specials.has(Special::DoubleHit) && among(Knight, Spider));
}

/// Like the engine's monster, if the author has chosen one.
Look takeLook(std::vector<Look>& unused, Specials specials, const StockMonster* stock) {
    auto suited =
        stock == nullptr ? unused.end() : std::ranges::find(unused, stock->species, &Look::species);
    if (suited == unused.end()) {
        suited =
            std::ranges::find_if(unused, [&](Look look) { return suits(look.species, specials); });
    }
    const Look look = suited == unused.end() ? unused.front() : *suited;
    std::erase(unused, look);
    return look;
}

} // namespace

void breedMonsters(Draft& draft) {
    const Params& params = draft.params;
    std::vector<Look> unused = Look::all();
    std::erase_if(unused, [](Look look) { return look.species == Species::Dragon; });
    for (const MonsterTemplate& build : params.templates) {
        std::erase(unused, build.look);
    }
    draft.rng.shuffle(unused);
    std::ranges::stable_sort(unused, {}, &Look::rank);

    SpecialDeck deck(draft.rng);
    for (int row = 0; row < params.monsters; ++row) {
        // Each template is used once, as it is; after that they are drawn, without name or sprite.
        const bool first = row < std::ssize(params.templates);
        const MonsterTemplate build =
            first ? params.templates[row] : draft.rng.pick(params.templates);
        const MonsterOrder order = params.orderOf(row);
        const int stage = order.floor - 1;
        const Specials specials = build.specials ? *build.specials : deck.deal();
        const Look look = first && build.look
                              ? *build.look
                              : takeLook(unused, specials, stockMonster(order.motaId));
        const Points twoGems = 2 * draft.tower.gain(Item::RedGem, stage).atk;
        const Foe foe =
            tuneMonster(build, specials, draft.tower.expected[stage], twoGems, draft.rng);
        draft.tower.monsters.push_back({foe, stage + 1, stage, look, first ? build.name : "",
                                        first ? build.picture : Picture(), order.motaId});
    }
}

} // namespace puzzlebox::tower
