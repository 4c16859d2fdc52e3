#include "core/games/sliding/game.h"

#include "core/games/sliding/coach/coach.h"
#include "core/games/sliding/import/web_scores.h"
#include "core/games/sliding/rules/rules.h"
#include "core/model/game_of.h"

namespace puzzlebox::sliding {

const Game& game() {
    static const SlidingCoach coach;
    static const WebScores webScores;
    static const GameOf<Sliding> entry(&coach, &webScores);
    return entry;
}

} // namespace puzzlebox::sliding
