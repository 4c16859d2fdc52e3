#include "core/services/game_launcher.h"
// How levels and drills start. They pass FairPlay by, since a retry can earn every star.

namespace puzzlebox {

void GameLauncher::startLevel(const Game& game, const Level& level) {
    startExercise(game, attemptAt(game, level), &level, {});
}

void GameLauncher::startDrill(const Game& game, const Drill& drill, const Done& done) {
    startExercise(game, attemptAt(game, drill), nullptr, done);
}

GameController* GameLauncher::exercise(const Game& game) const {
    return exercises_.contains(&game) ? exercises_.at(&game).get() : nullptr;
}

void GameLauncher::cancelExercise() {
    if (preparing_.isRunning()) {
        preparing_.cancel();
        emit busyChanged();
    }
}

void GameLauncher::startExercise(const Game& game, const Result<Record>& record, const Level* level,
                                 const Done& done) {
    if (!record) {
        report(std::unexpected(record.error()), done);
        return;
    }
    using Prepared = Result<std::shared_ptr<const Examiner>>;
    const std::shared_ptr<const Session> start = game.load(*record).value();
    preparing_.start(
        [&game, start, level, folder = cacheFolder_](Budget& budget, const auto&) -> Prepared {
            return game.teacher()->examiner(*start, level, {budget, folder});
        },
        [this, &game, start, done](const Prepared& examiner) {
            emit busyChanged();
            if (examiner) {
                beginExercise(game, start->clone(), *examiner);
            }
            report(examiner ? Result<>() : std::unexpected(examiner.error()), done);
        });
    emit busyChanged();
}

void GameLauncher::beginExercise(const Game& game, std::unique_ptr<Session> fresh,
                                 std::shared_ptr<const Examiner> examiner) {
    std::unique_ptr<GameController>& controller = exercises_[&game];
    if (controller) {
        controller->setPaused(true);
    }
    std::unique_ptr<Session> session = std::move(fresh);
    for (const Summary& other : store_.otherGamesOf(*session)) {
        // A drill asks what is remembered today, so a try that was left on another day is dropped.
        const bool stale =
            other.origin == Origin::Drill &&
            QDateTime::fromMSecsSinceEpoch(other.date).date() != QDate::currentDate();
        if (other.outcome == Outcome::Playing && other.origin == session->record().origin &&
            !stale) {
            if (auto waiting = store_.load(other.id);
                waiting && (*waiting)->record().seed == session->record().seed &&
                (*waiting)->record().puzzle == session->record().puzzle) {
                session = std::move(*waiting);
            }
        }
    }
    if (controller) {
        controller->setExaminer(std::move(examiner));
        controller->take(std::move(session), false);
    } else {
        controller = std::make_unique<GameController>(game, std::move(session), false, store_,
                                                      fairPlay_, now_);
        controller->setExaminer(std::move(examiner));
    }
    emit exerciseLaunched(game);
}

} // namespace puzzlebox
