#include "core/games/sliding/game.h"

#include "core/games/sliding/coach/coach.h"
#include "core/games/sliding/import/importer.h"
#include "core/games/sliding/rules/rules.h"
#include "core/games/sliding/teacher/teacher.h"
#include "core/model/game_of.h"

namespace puzzlebox::sliding {

const Game& game() {
    static const SlidingCoach coach;
    static const SlidingTeacher teacher(coach);
    static const SlidingImporter importer;
    static const GameOf<Sliding> entry(&coach, &teacher, &importer);
    return entry;
}

} // namespace puzzlebox::sliding
