#include "core/games/tower/game.h"

#include "core/games/tower/coach/coach.h"
#include "core/games/tower/export_command.h"
#include "core/games/tower/images/embedding.h"
#include "core/games/tower/rules/rules.h"
#include "core/model/game_of.h"

namespace puzzlebox::tower {

const Game& game() {
    static const TowerCoach coach;
    static const GameOf<MagicTower> entry(&coach, nullptr, {exportCommand()}, embedPictures);
    return entry;
}

} // namespace puzzlebox::tower
