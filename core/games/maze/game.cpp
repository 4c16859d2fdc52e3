#include "core/games/maze/game.h"

#include "core/games/maze/coach/coach.h"
#include "core/games/maze/print/print_command.h"
#include "core/games/maze/rules/rules.h"
#include "core/model/game_of.h"

namespace puzzlebox::maze {

const Game& game() {
    static const MazeCoach coach;
    static const GameOf<EchoMaze> entry(&coach, nullptr, nullptr, {printCommand()});
    return entry;
}

} // namespace puzzlebox::maze
