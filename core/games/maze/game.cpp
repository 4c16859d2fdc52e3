#include "core/games/maze/game.h"

#include "core/games/maze/coach/coach.h"
#include "core/games/maze/print/print_command.h"
#include "core/games/maze/rules/rules.h"
#include "core/games/maze/teacher/teacher.h"
#include "core/model/game_of.h"

namespace puzzlebox::maze {

const Game& game() {
    static const MazeCoach coach;
    static const MazeTeacher teacher;
    static const GameOf<EchoMaze> entry(&coach, &teacher, nullptr, {printCommand()});
    return entry;
}

} // namespace puzzlebox::maze
