#include "core/games/minecube/game.h"

#include "core/games/minecube/coach/coach.h"
#include "core/games/minecube/rules/rules.h"
#include "core/model/game_of.h"

namespace puzzlebox::minecube {

const Game& game() {
    static const MinecubeCoach coach;
    static const GameOf<Minecube> entry(&coach);
    return entry;
}

} // namespace puzzlebox::minecube
