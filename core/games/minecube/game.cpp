#include "core/games/minecube/game.h"

#include "core/games/minecube/rules/rules.h"
#include "core/play/game_of.h"

namespace puzzlebox::minecube {

const Game& game() {
    static const GameOf<Minecube> entry;
    return entry;
}

} // namespace puzzlebox::minecube
