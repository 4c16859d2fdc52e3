#pragma once

#include "core/games/tower/search/annealer.h"

namespace puzzlebox::tower {

/// Tries every order of gates from the start. Returns the best plan of all if that beats `hp`, and
/// a plan without HP if nothing does. Empty if the tower is too large or the budget runs out.
std::optional<Plan> searchExactly(const Tower& tower, Points hp, Budget& budget);

/// The same from a position in which the boss is alive, and the hero is not stranded.
std::optional<Plan> searchExactly(const Tower& tower, const State& state, Points hp,
                                  Budget& budget);

} // namespace puzzlebox::tower
