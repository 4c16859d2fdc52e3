#include "core/games/sliding/game.h"

#include "core/games/sliding/coach/coach.h"
#include "core/games/sliding/rules/rules.h"
#include "core/play/game_of.h"

namespace puzzlebox::sliding {

const Game& game() {
    static const SlidingCoach coach;
    static const GameOf<Sliding> entry(&coach);
    return entry;
}

} // namespace puzzlebox::sliding
