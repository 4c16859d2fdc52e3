#pragma once

#include "core/coaching/examiner.h"
#include "core/services/fair_play.h"
#include "core/services/game_clock.h"
#include "core/services/position.h"

namespace puzzlebox {

/// One game in play: it times its events, saves each as it happens, and announces changes.
class GameController : public Position {
    Q_OBJECT

public:
    GameController(const Game& game, std::unique_ptr<Session> session, bool paused,
                   GameStore& store, FairPlay& fairPlay, Clock now);
    ~GameController() override;

    const Game& game() const { return game_; }
    const Session& session() const override { return *session_; }
    int frame() const override { return session_->lastFrame(); }
    Millis clock() const override { return session_->clockAt(elapsed()); }
    /// How long the puzzle has been shown, without pauses.
    Millis elapsed() const { return clock_.elapsed(); }

    /// Null outside a level or a drill.
    const Examiner* examiner() const { return examiner_.get(); }
    bool isExercise() const { return puzzlebox::isExercise(session_->record().origin); }
    bool isPaused() const { return paused_; }
    bool isRunning() const { return !paused_ && !session_->isOver(); }
    bool isClockRunning() const {
        return isRunning() && !awaitsMove_ && session_->clockOrigin().has_value();
    }
    /// The game is an unfinished daily attempt, which no other can replace.
    bool isOnDaily() const {
        return session_->record().origin == Origin::Daily && !session_->isOver();
    }
    /// A puzzle that was only glanced at is not stored.
    bool isWorthKeeping() const;

    /// Plays moves as one run, as far as the rules allow. `input` is a key of GameInfo::inputModes.
    void play(const std::vector<std::string>& moves, std::string_view input = {});
    /// Any event but a move. Only an annotation has `text`.
    void note(Event::Kind kind, std::string text = {});
    /// Saved and shown once, however many they are.
    void undo(int count);
    /// The player is being shown a hint or the solution, or the engine plays.
    void acceptHelp();
    void setPaused(bool paused);
    void setGroup(int group);

    // For GameLauncher.
    /// Stores the game as it stands. A running speed solve is given up, unless it is a daily.
    void leave();
    void take(std::unique_ptr<Session> session, bool paused);
    void setExaminer(std::shared_ptr<const Examiner> examiner) { examiner_ = std::move(examiner); }
    /// The game is no longer in the library, and must not be stored again.
    void discard() { discarded_ = true; }

signals:
    void pausedChanged();
    /// Moves were played, after `changed`.
    void moved();
    /// Any other event was added, after `changed`.
    void noted();
    void refused(const puzzlebox::Message& reason);
    /// The verdict on a run of moves in an exercise; emitted after `moved` and before `finished`.
    void judged(const puzzlebox::Verdict& verdict);
    void finished();

private:
    Result<Verdict> append(const Event& move);
    bool isBegun() const;
    void pauseAt(Millis time);
    /// Pauses, as of the last tick, if the machine has slept since.
    bool pauseIfSlept();
    void tick();
    void followSession();
    void commit();
    void save();

    const Game& game_;
    GameStore& store_;
    FairPlay& fairPlay_;
    GameClock clock_;
    std::unique_ptr<Session> session_;
    std::shared_ptr<const Examiner> examiner_;
    bool paused_ = false;
    bool discarded_ = false;
    /// A branch's clock starts with the player's own first move.
    bool awaitsMove_ = false;
};

} // namespace puzzlebox
