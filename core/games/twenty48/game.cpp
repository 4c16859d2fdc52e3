#include "core/games/twenty48/game.h"

#include "core/games/twenty48/coach/coach.h"
#include "core/games/twenty48/rules/rules.h"
#include "core/model/game_of.h"

namespace puzzlebox::twenty48 {

const Game& game() {
    static const Twenty48Coach coach;
    static const GameOf<Twenty48> entry(&coach);
    return entry;
}

} // namespace puzzlebox::twenty48
