#include "core/games/tower/world/state.h"

#include "core/games/tower/world/wording.h"

namespace puzzlebox::tower {
namespace {

Result<> spend(Hero& hero, Item item, Phrase refusal) {
    if (hero.bag[item] == 0) {
        return failure(refusal, nameOf(item));
    }
    --hero.bag[item];
    return {};
}

Result<> useTool(Hero& hero, Item tool) {
    return spend(hero, tool, PHRASE("tower", "%1: you have none."));
}

Result<> attack(const Tower& tower, State& state, int row) {
    const Monster& monster = tower.monsters[row];
    Hero& hero = state.hero;
    const std::optional<Fight> outcome = fight(hero, monster);
    if (!outcome) {
        return failure(
            PHRASE("tower", "You cannot hurt it: its defence is %1, and your attack only %2."),
            monster.def, hero.atk);
    }
    if (outcome->damage >= hero.hp) {
        return failure(
            PHRASE("tower", "You would not survive: this fight costs %1 HP, and you have %2."),
            outcome->damage, hero.hp);
    }
    hero.hp -= outcome->damage;
    state.won = row == tower.boss();
    if (!state.won) {
        hero.gainExperience(monster.exp, tower.levels);
    }
    return {};
}

Result<> step(const Tower& tower, State& state, Direction direction) {
    const std::optional<int> next = beside(state.place, direction);
    if (!next || tileAt(tower, state, *next).isWall()) {
        return failure(PHRASE("tower", "A wall is in the way."));
    }
    const Tile tile = tileAt(tower, state, *next);
    if (tile.kind == Tile::Kind::Door) {
        TRY(spend(state.hero, tile.item(),
                  PHRASE("tower", "%1: this door needs one, and you have none.")));
    } else if (tile.kind == Tile::Kind::Monster) {
        TRY(attack(tower, state, tile.index));
    } else {
        state.place = tower.across(*next).value_or(*next);
        state.highestFloor = std::max(state.highestFloor, state.floor());
        if (tile.kind != Tile::Kind::Pickup) {
            return {};
        }
        if (isCarried(tile.item())) {
            ++state.hero.bag[tile.item()];
        } else {
            state.hero += tower.gain(tile.item(), state.floor());
        }
    }
    state.cleared.add(*next);
    return {};
}

Result<> teleport(const Tower& tower, State& state, int floor) {
    if (floor > state.highestFloor) {
        return failure(PHRASE("tower", "You have not been to floor %1 yet."), floor + 1);
    }
    state.place = landing(tower, state.floor(), floor);
    return {};
}

Result<> breakWall(const Tower& tower, State& state, Direction direction) {
    TRY(useTool(state.hero, Item::Pickaxe));
    const std::optional<int> next = beside(state.place, direction);
    if (!next || tileAt(tower, state, *next).kind != Tile::Kind::Wall) {
        return failure(PHRASE("tower", "There is no wall there that a pickaxe can break."));
    }
    state.cleared.add(*next);
    return {};
}

Result<> fly(const Tower& tower, State& state) {
    TRY(useTool(state.hero, Item::Flyer));
    const int target = opposite(state.place);
    if (target == state.place || tileAt(tower, state, target) != Tile()) {
        return failure(
            PHRASE("tower",
                   "The flyer needs an empty cell opposite you, through the centre of the floor."));
    }
    state.place = target;
    return {};
}

Result<> perform(const Tower& tower, State& state, Move move) {
    switch (move.kind) {
    case Move::Kind::Step:
        return step(tower, state, move.direction);
    case Move::Kind::Teleport:
        return teleport(tower, state, move.floor);
    case Move::Kind::Pickaxe:
        return breakWall(tower, state, move.direction);
    case Move::Kind::Flyer:
        break;
    }
    return fly(tower, state);
}

} // namespace

void Cleared::add(int place) {
    auto bits = bits_ ? std::make_shared<Bits>(*bits_) : std::make_shared<Bits>();
    bits->set(place);
    bits_ = std::move(bits);
}

bool Cleared::operator==(const Cleared& other) const {
    return bits_ == other.bits_ || (bits_ && other.bits_ && *bits_ == *other.bits_);
}

State startOf(const Tower& tower) {
    return {.hero = tower.hero, .place = tower.stairsDown(0)};
}

int landing(const Tower& tower, int fromFloor, int toFloor) {
    return toFloor >= fromFloor ? tower.stairsDown(toFloor) : tower.stairsUp(toFloor);
}

int opposite(int place) {
    return placeAt(floorOf(place), cellCount - 1 - cellOf(place));
}

Result<State> after(const Tower& tower, State state, Move move) {
    if (state.won) {
        return failure(PHRASE("tower", "The boss is already defeated."));
    }
    TRY(perform(tower, state, move));
    ++state.moves;
    return state;
}

Result<State> after(const Tower& tower, State state, std::span<const Move> moves) {
    for (std::size_t index = 0; index < moves.size(); ++index) {
        Result<State> next = after(tower, std::move(state), moves[index]);
        if (!next) {
            return failure(PHRASE("record", "Move %1 (%2): %3"), index + 1,
                           routeText(moves.subspan(index, 1)), next.error());
        }
        state = std::move(*next);
    }
    return state;
}

std::optional<Points> hpAfterWin(const Tower& tower, std::span<const Move> route) {
    const Result<State> end = after(tower, startOf(tower), route);
    return end && end->won ? std::optional(end->hero.hp) : std::nullopt;
}

std::optional<int> decisionBetween(const Tower& tower, const State& before, const State& next) {
    if (next.hero.bag[Item::Flyer] < before.hero.bag[Item::Flyer]) {
        return next.place;
    }
    for (const Direction direction : directions) {
        const std::optional<int> place = beside(before.place, direction);
        if (place && !tileAt(tower, before, *place).isWalkable() && next.cleared.contains(*place)) {
            return place;
        }
    }
    return std::nullopt;
}

std::optional<int> stepBetween(const Tower& tower, const State& before, const State& next) {
    if (next.hero.bag[Item::Flyer] < before.hero.bag[Item::Flyer]) {
        return flightStep(next.place);
    }
    return decisionBetween(tower, before, next);
}

std::vector<int> decisionsOf(const Tower& tower, State state, std::span<const Move> moves) {
    std::vector<int> steps;
    for (const Move move : moves) {
        Result<State> next = after(tower, state, move);
        if (!next) {
            break;
        }
        if (const std::optional<int> made = stepBetween(tower, state, *next)) {
            steps.push_back(*made);
        }
        state = std::move(*next);
    }
    return steps;
}

} // namespace puzzlebox::tower
