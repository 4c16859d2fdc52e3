#include "core/games/twenty48/game.h"

#include "core/games/twenty48/coach/coach.h"
#include "core/games/twenty48/rules/rules.h"
#include "core/games/twenty48/teacher/teacher.h"
#include "core/model/game_of.h"

namespace puzzlebox::twenty48 {

const Game& game() {
    static const Twenty48Coach coach;
    static const Twenty48Teacher teacher;
    static const GameOf<Twenty48> entry(&coach, &teacher);
    return entry;
}

} // namespace puzzlebox::twenty48
