#include "core/games/tower/world/approach.h"

#include "core/games/tower/world/walk.h"

namespace puzzlebox::tower {
namespace {

/// `opened` is the position afterwards, whether or not the hero can pay for it.
Beyond beyondOf(const Tower& tower, const State& before, const State& opened) {
    const std::vector<bool> known = placesInReach(tower, before);
    const std::vector<bool> reached = placesInReach(tower, opened);
    const auto touches = [](const std::vector<bool>& places, int place) {
        return std::ranges::any_of(directions, [&](Direction each) {
            return places[beside(place, each).value_or(place)];
        });
    };
    Beyond beyond;
    for (int place = 0; place < tower.placeCount(); ++place) {
        const Tile tile = tileAt(tower, opened, place);
        if (tile.isGate() && touches(reached, place) && !touches(known, place)) {
            beyond.gates.push_back(place);
        }
        if (!reached[place] || known[place] || tile != tileAt(tower, before, place)) {
            continue;
        }
        beyond.places.push_back(place);
        beyond.newFloor = beyond.newFloor || floorOf(place) > before.highestFloor;
        if (tile.kind == Tile::Kind::Pickup) {
            beyond.items.push_back(place);
            if (isCarried(tile.item())) {
                ++beyond.carried[tile.item()];
            } else {
                beyond.gain += tower.gain(tile.item(), floorOf(place));
            }
        }
    }
    return beyond;
}

/// Fills in the walk, and leaves `state` at its end.
Approach walked(const Tower& tower, State& state, const Route& way) {
    Approach approach{.moves = way, .path = {state.place}};
    for (const Move move : way) {
        state = after(tower, state, move).value();
        approach.path.push_back(state.place);
    }
    return approach;
}

void finishWith(const Tower& tower, const State& arrived, Move move, Approach& approach) {
    approach.moves.push_back(move);
    if (const Result<State> end = after(tower, arrived, move); !end) {
        approach.refusal = end.error();
    }
}

bool canOpenAny(const Tower& tower, const State& state) {
    const std::vector<bool> reached = placesInReach(tower, state);
    State there = state;
    for (there.place = 0; there.place < tower.placeCount(); ++there.place) {
        if (!reached[there.place]) {
            continue;
        }
        if (!reached[opposite(there.place)] && after(tower, there, Move::flyer())) {
            return true;
        }
        for (const Direction direction : directions) {
            const int next = beside(there.place, direction).value_or(there.place);
            const Tile tile = tileAt(tower, state, next);
            if ((tile.isGate() || tile.kind == Tile::Kind::Wall) &&
                after(tower, there, strikeAt(tower, there, next))) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

std::optional<Approach> approachTo(const Tower& tower, const State& state, int place) {
    const Tile tile = tileAt(tower, state, place);
    const bool opens = !state.won && (tile.isGate() || tile.kind == Tile::Kind::Wall);
    const std::optional<Route> way = opens ? wayTo(tower, state, place) : std::nullopt;
    if (!way) {
        return std::nullopt;
    }
    State arrived = state;
    Approach approach = walked(tower, arrived, *way);
    finishWith(tower, arrived, strikeAt(tower, arrived, place), approach);
    if (tile.kind != Tile::Kind::Monster) {
        approach.spends = tile.isWall() ? Item::Pickaxe : tile.item();
    } else if (const std::optional<Fight> outcome =
                   fight(arrived.hero, tower.monsters[tile.index])) {
        approach.damage = outcome->damage;
    }
    if (tile != Tile::monster(tower.boss())) {
        State opened = arrived;
        opened.cleared.add(place);
        approach.beyond = beyondOf(tower, arrived, opened);
    }
    return approach;
}

std::optional<Approach> flightTo(const Tower& tower, const State& state, int place) {
    const bool lands =
        !state.won && tileAt(tower, state, place) == Tile() && !wayOnto(tower, state, place);
    const std::optional<Route> way = lands ? wayOnto(tower, state, opposite(place)) : std::nullopt;
    if (!way) {
        return std::nullopt;
    }
    State arrived = state;
    Approach approach = walked(tower, arrived, *way);
    finishWith(tower, arrived, Move::flyer(), approach);
    approach.spends = Item::Flyer;
    State landed = arrived;
    landed.place = place;
    approach.beyond = beyondOf(tower, arrived, landed);
    return approach;
}

bool isStuck(const Tower& tower, const State& state) {
    if (state.won) {
        return false;
    }
    // A stranded hero has the choice of staying and of leaving.
    State swept = after(tower, state, sweep(tower, state)).value();
    if (canOpenAny(tower, swept)) {
        return false;
    }
    swept.place = tower.stairsDown(0);
    return !canOpenAny(tower, after(tower, swept, sweep(tower, swept)).value());
}

} // namespace puzzlebox::tower
