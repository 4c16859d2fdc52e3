#pragma once

#include "core/games/tower/world/state.h"

/// One decision from where the hero stands: the way there, its price, and what it leads to.
namespace puzzlebox::tower {

/// What an opening adds to the places within reach.
struct Beyond {
    /// Also on higher floors, if there are stairs among them.
    std::vector<int> places;
    /// The places of the items there, and what they add up to.
    std::vector<int> items;
    Stats gain;
    Bag carried;
    /// The doors and monsters that come within reach.
    std::vector<int> gates;
    bool newFloor = false;
};

struct Approach {
    /// The walk, and then the one move that opens.
    Route moves;
    /// Where the hero stands during the walk, from its start to its end.
    std::vector<int> path;
    /// The key or tool that it takes; empty for a fight.
    std::optional<Item> spends;
    /// For the hero as he arrives. Empty unless it is a monster that he can hurt.
    std::optional<Points> damage;
    /// Why the rules would refuse the last move; empty if they accept it.
    Message refusal;
    Beyond beyond;
};

/// Going to a door, a monster or a brick wall on any floor, and opening it. Empty for any other
/// tile, and for one that is out of reach.
std::optional<Approach> approachTo(const Tower& tower, const State& state, int place);

/// Going to the cell opposite an empty one, and using the flyer. Empty if that cell is out of
/// reach, or if the hero could as well walk.
std::optional<Approach> flightTo(const Tower& tower, const State& state, int place);

/// Whether, even with all that lies free, the hero can open no door, beat no monster, and use no
/// tool to get anywhere new.
bool isStuck(const Tower& tower, const State& state);

} // namespace puzzlebox::tower
