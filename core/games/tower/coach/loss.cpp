#include "core/games/tower/coach/loss.h"

#include "core/games/tower/world/walk.h"
#include "core/games/tower/world/wording.h"

namespace puzzlebox::tower {
namespace {

/// A step of the better route, and the hero who makes it.
struct Turn {
    int step = 0;
    Hero hero;
};

std::vector<Turn> turnsOf(const Tower& tower, State state, std::span<const Move> route) {
    std::vector<Turn> turns;
    for (const Move move : route) {
        State next = after(tower, state, move).value();
        if (const std::optional<int> made = stepBetween(tower, state, next)) {
            turns.push_back({*made, state.hero});
        }
        state = std::move(next);
    }
    return turns;
}

Loss whyFightCost(const Tower& tower, const State& before, int step,
                  const std::vector<Turn>& turns) {
    const Monster& monster = tower.monsters[tower[step].index];
    const Fight now = fight(before.hero, monster).value();
    const Hero swept = after(tower, before, sweep(tower, before))->hero;
    const bool isBoss = tower[step].index == tower.boss();
    if (fight(swept, monster)->damage < now.damage || (isBoss && swept.hp > before.hero.hp)) {
        return {Loss::Cause::ItemsLeft,
                PHRASE("tower", "Items were left lying that would have helped.")};
    }
    if (isBoss) {
        return {Loss::Cause::BossTooEarly,
                PHRASE("tower", "The boss too early: there was more to be gained first.")};
    }
    const auto turn = std::ranges::find(turns, step, &Turn::step);
    if (turn == turns.end()) {
        return {
            Loss::Cause::NeedlessFight,
            {PHRASE(
                 "tower",
                 "A needless fight: it took %1 HP, and the better route leaves this monster alone."),
             now.damage}};
    }
    const Fight later = fight(turn->hero, monster).value();
    if (later.damage < now.damage && later.turns < now.turns) {
        return {
            Loss::Cause::CriticalMissed,
            {PHRASE(
                 "tower",
                 "A critical missed: %1 more attack saves a turn. The fight took %2 HP, and later takes %3."),
             criticalAttack(before.hero, monster).value_or(0), now.damage, later.damage}};
    }
    if (later.damage < now.damage) {
        return {
            Loss::Cause::DefenceMissed,
            {PHRASE("tower", "A fight too early: it took %1 HP, and with more defence takes %2."),
             now.damage, later.damage}};
    }

    return {Loss::Cause::HpNeededFirst,
            {PHRASE("tower", "A fight too early: its %1 HP were needed for other fights first."),
             now.damage}};
}

Item spentOn(const Tower& tower, int step) {
    if (isFlight(step)) {
        return Item::Flyer;
    }
    return tower[step].isWall() ? Item::Pickaxe : tower[step].item();
}

Loss whySpendingCost(const Tower& tower, int step, const std::vector<Turn>& turns,
                     std::span<const int> sequel) {
    const Item item = spentOn(tower, step);
    const bool isKey = indexOf(item) < keyCount;
    const auto isRival = [&](const Turn& turn) {
        const bool isFight = !isFlight(turn.step) && tower[turn.step].kind == Tile::Kind::Monster;
        return !isFight && turn.step != step && spentOn(tower, turn.step) == item;
    };
    const bool isMadeLater = std::ranges::count(turns, step, &Turn::step) > 0;
    // Best of all, the use that had to be given up.
    auto rival = std::ranges::find_if(turns, [&](const Turn& turn) {
        return !isMadeLater && isRival(turn) && std::ranges::count(sequel, turn.step) == 0;
    });
    rival = rival == turns.end() ? std::ranges::find_if(turns, isRival) : rival;
    if (rival == turns.end()) {
        return {Loss::Cause::Spent,
                {PHRASE("tower", "%1: spent at the wrong time."), nameOf(item)}};
    }
    const int floor = floorOf(placeOf(rival->step)) + 1;
    if (isMadeLater) {
        return {Loss::Cause::Spent,
                {PHRASE("tower", "%1: spent too early. It was needed on floor %2 first."),
                 nameOf(item), floor},
                rival->step};
    }
    return {Loss::Cause::Spent,
            {isKey ? PHRASE("tower", "A key spent: it was needed for another door, on floor %1.")
                   : PHRASE("tower", "A tool spent: it gains more in another place, on floor %1."),
             floor},
            rival->step};
}

} // namespace

Loss whyCostly(const Tower& tower, const State& before, int step, const State& fork,
               std::span<const Move> better, std::span<const int> sequel) {
    const std::vector<Turn> turns = turnsOf(tower, fork, better);
    const bool isFight = !isFlight(step) && tower[step].kind == Tile::Kind::Monster;
    return isFight ? whyFightCost(tower, before, step, turns)
                   : whySpendingCost(tower, step, turns, sequel);
}

} // namespace puzzlebox::tower
