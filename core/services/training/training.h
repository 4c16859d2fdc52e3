#pragma once

#include "core/services/game_launcher.h"
#include "core/services/training/drill_search.h"

namespace puzzlebox {

/// What the player has learned, which drills are due, and the round of them that is being played.
class Training : public QObject {
    Q_OBJECT

public:
    Training(GameStore& store, GameLauncher& launcher, QString cacheFolder);

    const TrainingLog& log();
    /// As far as the search has come.
    std::vector<GameDrill> due();

    /// Looks for mistakes in the background while a page that shows drills is open. Play gets the
    /// processor to itself.
    void setWatched(const QObject* page, bool watched);
    bool isSearching() const { return search_.isRunning(); }

    /// Starts the first, and keeps the others for `practiseNext`.
    void practise(std::vector<GameDrill> round);
    bool hasNextDrill() const { return place_ + 1 < round_.size(); }
    void practiseNext();
    void practiseAgain();
    /// A new attempt at any stored game: as the level or the drill that it was, or else as a retry.
    void playAgain(const Game& game, const Session& played);
    /// From 1.
    int drillNumber() const { return static_cast<int>(place_) + 1; }
    int drillCount() const { return static_cast<int>(round_.size()); }

    std::function<QDate()> today = [] { return QDate::currentDate(); };

signals:
    void changed();

private:
    void search();
    void startFrom(std::vector<GameDrill> round, std::size_t place);

    GameStore& store_;
    GameLauncher& launcher_;
    QString folder_;
    std::optional<TrainingLog> log_;
    std::vector<GameDrill> found_;
    /// The library has changed since `found_` was complete.
    bool stale_ = true;
    std::set<const QObject*> watchers_;
    Job<std::vector<GameDrill>> search_;
    std::vector<GameDrill> round_;
    std::size_t place_ = 0;
    std::set<std::int64_t> refused_;
};

} // namespace puzzlebox
