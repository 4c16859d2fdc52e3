#include "core/services/storage/game_store.h"

#include <algorithm>

namespace puzzlebox {
namespace {

bool isAnExercise(const Summary& game) {
    return isExercise(game.origin);
}

} // namespace

void GameStore::keepFinished(const Game& game, std::vector<Summary> stored) {
    queue_.amend(stored, [&](const Session& held) {
        return &held.info() == &game.info() && held.outcome() != Outcome::Playing;
    });
    std::erase_if(stored, isAnExercise);
    finished_.try_emplace(game.info().id, game.info(), std::move(stored));
}

FinishedGames& GameStore::finishedOf(const Game& game) {
    if (!finished_.contains(game.info().id)) {
        keepFinished(game, valueOf(recovery_.reader().finished(game)));
    }
    return finished_.at(game.info().id);
}

bool GameStore::readAhead() {
    std::vector<const Game*> unread;
    std::ranges::copy_if(catalog_, std::back_inserter(unread),
                         [this](const Game* game) { return !finished_.contains(game->info().id); });
    if (unread.empty() || readingAhead_.isRunning()) {
        return unread.empty();
    }
    readingAhead_.start(
        [path = lendPath(Access::Read), games = catalog_, unread](Budget&, const auto&) {
            StoredLists lists;
            const auto library = Library::open(*path, games);
            for (const Game* game : unread) {
                lists.emplace(game, library ? (*library)->finished(*game)
                                            : std::unexpected(library.error()));
            }
            return lists;
        },
        [this](StoredLists lists) {
            for (auto& [game, stored] : lists) {
                // Only a failure on the store's own connection starts a recovery.
                stored ? keepFinished(*game, std::move(*stored)) : void(finishedOf(*game));
            }
            emit listsRead();
        });
    return false;
}

std::vector<Summary> GameStore::finished(const Game& game, const Selection& selection) {
    std::vector<Summary> taken;
    std::ranges::copy_if(finished(game), std::back_inserter(taken),
                         [&](const Summary& each) { return selection.takes(each); });
    return taken;
}

std::vector<Summary> GameStore::unfinished(const Game& game) {
    std::vector<Summary> games = valueOf(recovery_.reader().unfinished(game));
    queue_.amend(
        games, [&](const Session& held) { return &held.info() == &game.info() && !held.isOver(); });
    std::erase_if(games, isAnExercise);
    return games;
}

bool GameStore::hasResults() {
    return valueOf(recovery_.reader().hasResults()) ||
           std::ranges::any_of(catalog_, [this](const Game* game) {
               return std::ranges::count(unfinished(*game), Outcome::Won, &Summary::outcome) > 0;
           });
}

DailyLog GameStore::dailies() {
    DailyLog log = valueOf(recovery_.reader().dailies());
    queue_.amend(log);
    return log;
}

std::vector<ExerciseAttempt> GameStore::exercises() {
    std::vector<ExerciseAttempt> attempts = valueOf(recovery_.reader().exercises());
    queue_.amend(attempts);
    return attempts;
}

std::vector<Summary> GameStore::otherGamesOf(const Session& session, bool withDeleted) {
    const Game& game = *findGame(catalog_, session.info().id).value();
    std::vector<Summary> games =
        valueOf(recovery_.reader().gamesOfPuzzle(game, session.puzzleHash(), withDeleted));
    queue_.amend(games,
                 [&](const Session& held) { return held.puzzleHash() == session.puzzleHash(); });
    std::erase_if(games, [&](const Summary& each) {
        return each.id == session.record().id ||
               isAnExercise(each) != isExercise(session.record().origin);
    });
    return games;
}

} // namespace puzzlebox
