#pragma once

#include "core/coaching/teacher.h"
#include "core/services/game_controller.h"
#include "core/services/job.h"
#include "core/services/preferences.h"

namespace puzzlebox {

/// Every way in which a game starts. It owns the controller of each game that has a puzzle.
class GameLauncher : public QObject {
    Q_OBJECT

public:
    using Maker = std::function<Result<Record>(Budget&)>;
    /// Takes the place of `failed`. It is not called if the work is cancelled.
    using Done = std::function<void(const Result<>&)>;

    GameLauncher(GameStore& store, FairPlay& fairPlay, Preferences& preferences, Clock now,
                 QString cacheFolder);

    /// Null until the game has a puzzle.
    GameController* controller(const Game& game) const;
    /// What the next new puzzle is made from.
    Settings settings(const Game& game) const;
    int group(const Game& game) const;
    void setGroup(const Game& game, int group);

    /// Gives a game without a puzzle its last unfinished one, paused, or else a new one.
    void open(const Game& game);
    void startNew(const Game& game, const Settings& settings, std::optional<Seed> seed = {},
                  const Done& done = {});
    /// Resumes the day's attempt if there is one.
    void startDaily(const Game& game, QDate day);
    /// A retry, a branch, or a puzzle from elsewhere. A code of today's puzzle starts or resumes
    /// the daily attempt.
    void start(const Record& record, const Done& done = {});
    /// Plays pasted moves on the game's puzzle, from its start.
    void startWithMoves(const Game& game, const std::vector<std::string>& moves);
    /// How pasted moves would leave the game's puzzle; empty if its rules refuse them.
    std::optional<Outcome> outcomeOfMoves(const Game& game,
                                          const std::vector<std::string>& moves) const;
    void startMade(const Game& game, const Maker& make, const Done& done = {});
    /// Returns false, after the store's remark, for a game that cannot be read.
    bool resume(const Game& game, const std::string& id);

    // An exercise has a controller of its own, so that the game in play stays as it is. Its
    // unfinished attempt is resumed, if there is one.
    void startLevel(const Game& game, const Level& level);
    void startDrill(const Game& game, const Drill& drill, const Done& done = {});
    /// Null until the game has had one.
    GameController* exercise(const Game& game) const;
    bool isPreparingExercise() const { return preparing_.isRunning(); }
    void cancelExercise();

    /// Null unless a puzzle is being made in the background.
    const Game* busyGame() const { return job_.isRunning() ? busyGame_ : nullptr; }
    float progress() const { return job_.progress(); }
    void cancel();

    std::function<Seed()> nextSeed = Seed::random;

signals:
    /// The game should be shown: it has a new puzzle, or one is being made.
    void launched(const puzzlebox::Game& game);
    void exerciseLaunched(const puzzlebox::Game& game);
    void failed(const puzzlebox::Message& cause);
    void busyChanged();
    void groupChanged();
    /// Emitted before a controller is destroyed because its game was deleted.
    void closing(const puzzlebox::Game& game);

private:
    Result<std::unique_ptr<Session>> withMoves(const Game& game,
                                               const std::vector<std::string>& moves) const;
    Result<> begin(const Game& game, Record record);
    void handOver(const Game& game, std::unique_ptr<Session> session, bool paused);
    void report(const Result<>& result, const Done& done);
    Result<std::unique_ptr<Session>> loadPaused(const std::string& id);
    void close(const Game& game);
    void followLibrary();
    void startExercise(const Game& game, const Result<Record>& record, const Level* level,
                       const Done& done);
    void beginExercise(const Game& game, std::unique_ptr<Session> fresh,
                       std::shared_ptr<const Examiner> examiner);

    GameStore& store_;
    FairPlay& fairPlay_;
    Preferences& preferences_;
    Clock now_;
    QString cacheFolder_;
    std::map<const Game*, std::unique_ptr<GameController>> controllers_;
    std::map<const Game*, Settings> shownSettings_;
    const Game* busyGame_ = nullptr;
    Job<Result<Record>> job_;
    std::map<const Game*, std::unique_ptr<GameController>> exercises_;
    Job<Result<std::shared_ptr<const Examiner>>> preparing_;
};

} // namespace puzzlebox
