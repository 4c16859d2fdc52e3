#include "core/services/training/next_step.h"

#include <algorithm>

namespace puzzlebox {

NextStep nextStep(GameStore& store, Training& training, const DailyLog& dailies, int drillsDue) {
    using enum NextStep::Kind;
    const Catalog games = store.catalog();
    const TrainingLog& log = training.log();
    const Game* learning = log.gameOfLastLevel() != nullptr ? log.gameOfLastLevel() : games.front();
    const Level* level = learning->teacher() != nullptr ? log.nextLevel(*learning) : nullptr;
    if (level != nullptr && !store.hasResults()) {
        return {log.stars(*learning) == 0 ? FirstLevel : NextLevel, learning, level};
    }
    const QDate today = training.today();
    const auto daily = std::ranges::find_if(games, [&](const Game* game) {
        const DailyAttempt* attempt = dailies.attempt(game->info().id, today);
        return attempt == nullptr || attempt->summary.outcome == Outcome::Playing;
    });
    // One daily puzzle keeps the streak; the others can wait for the drills.
    if (daily != games.end() && (drillsDue == 0 || dailies.doneOn(today) == 0)) {
        return {Daily, *daily};
    }
    if (drillsDue > 0) {
        return {Drills};
    }
    return level != nullptr ? NextStep{NextLevel, learning, level} : NextStep{};
}

} // namespace puzzlebox
