#include "core/games/minecube/game.h"

#include "core/games/minecube/coach/coach.h"
#include "core/games/minecube/rules/rules.h"
#include "core/games/minecube/teacher/teacher.h"
#include "core/model/game_of.h"

namespace puzzlebox::minecube {

const Game& game() {
    static const MinecubeCoach coach;
    static const MinecubeTeacher teacher;
    static const GameOf<Minecube> entry(&coach, &teacher);
    return entry;
}

} // namespace puzzlebox::minecube
