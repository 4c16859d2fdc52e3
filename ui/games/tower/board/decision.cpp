#include "ui/games/tower/board/decision.h"

#include "core/games/tower/world/wording.h"
#include "ui/games/tower/controls.h"

namespace puzzlebox::ui::tower {

Chores choresIn(const Preferences& preferences) {
    return {preferences.get(picksUpItems), preferences.get(clearsFreeMonsters)};
}

std::optional<Approach> decisionAt(const Tower& tower, const State& state, int place,
                                   Chores chores) {
    const Route first = choresFrom(tower, state, chores);
    const State ready = after(tower, state, first).value();
    const Tile tile = tileAt(tower, ready, place);
    std::optional<Approach> decision;
    if (tile.isGate() || (tile.isWall() && ready.hero.bag[Item::Pickaxe] > 0)) {
        decision = approachTo(tower, ready, place);
    } else if (tile == Tile() && ready.hero.bag[Item::Flyer] > 0) {
        decision = flightTo(tower, ready, place);
    }
    if (decision) {
        decision->moves.insert(decision->moves.begin(), first.begin(), first.end());
    }
    return decision;
}

Message decisionWords(const Tower& tower, int place, const Approach& decision) {
    const Beyond& beyond = decision.beyond;
    std::vector<Message> found{wordsFor(beyond.gain)};
    for (int index = 0; index < carriedCount; ++index) {
        if (const int count = beyond.carried.counts[index]; count > 0) {
            found.push_back(Message::joined({nameOf(itemAt(index)), Message(count)}, " ×"));
        }
    }
    if (!beyond.gates.empty()) {
        found.emplace_back(COUNTED_PHRASE("tower", "%n more gate(s)"), beyond.gates.size());
    }
    found.emplace_back(beyond.newFloor ? PHRASE("tower", "the next floor") : Phrase{});
    const Message price =
        !decision.refusal.isEmpty() ? decision.refusal
        : decision.spends ? Message(PHRASE("tower", "Costs 1 × %1"), nameOf(*decision.spends))
                          : Message(PHRASE("tower", "Costs %1 HP"), decision.damage.value_or(0));
    const Message behind = Message::joined(found);
    return Message::joined({price, tower[place] == Tile::monster(tower.boss())
                                       ? PHRASE("tower", "Beat the boss to win.")
                                   : behind.isEmpty()
                                       ? PHRASE("tower", "Nothing new lies behind it.")
                                       : Message(PHRASE("tower", "Behind it: %1"), behind)},
                           "\n");
}

} // namespace puzzlebox::ui::tower
