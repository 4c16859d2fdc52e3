#pragma once

#include "core/model/game.h"
#include "core/services/position.h"
#include "ui/models/services.h"

namespace puzzlebox {

/// Owns the game being played: times its events, saves each as it happens, and announces changes.
class GameController : public Position {
    Q_OBJECT

public:
    /// Takes up the last unfinished game, paused, or else starts one on the last-used settings.
    /// Given a `standIn`, it holds that instead, and awaits a puzzle that is made elsewhere.
    GameController(const Game& game, Services& services, std::optional<Record> standIn = {});
    ~GameController() override;

    const Game& game() const { return game_; }
    const Session& session() const override { return *session_; }
    int frame() const override { return session_->lastFrame(); }
    Millis clock() const override { return session_->clockAt(elapsed()); }
    /// How long the puzzle has been shown, without pauses.
    Millis elapsed() const;

    /// The session is then paused, and must not be shown.
    bool isAwaitingPuzzle() const { return standIn_ && standIn_->id == session_->record().id; }
    bool isPaused() const { return paused_; }
    bool isRunning() const { return !paused_ && !session_->isOver(); }
    /// The game is an unfinished daily attempt, which no other can replace.
    bool isOnDaily() const;
    bool isClockRunning() const { return isRunning() && session_->clockOrigin().has_value(); }

    /// What the next new puzzle is made from.
    const Settings& settings() const { return settings_; }
    static Settings lastUsedSettings(const Game& game, const Preferences& preferences);
    int group() const { return group_; }
    void setGroup(int group);

    // Each of these sets the current game aside only once the next one is ready.
    Result<> startNew(const Settings& settings, const Seed& seed);
    Result<> start(Record record);
    /// A stored game, paused.
    Result<> resume(const std::string& id);

    /// Plays moves as one run, as far as the rules allow. `input` is a key of GameInfo::inputModes.
    void play(const std::vector<std::string>& moves, std::string_view input = {});
    /// Any event but a move. Only an annotation has `text`.
    void note(Event::Kind kind, std::string text = {});
    void setPaused(bool paused);

signals:
    void pausedChanged();
    void groupChanged();
    /// Moves were played, after `changed`.
    void moved();
    /// Any other event was added, after `changed`.
    void noted();
    void refused(const puzzlebox::Message& reason);
    void finished();

private:
    void adopt(std::unique_ptr<Session> session, bool paused);
    /// For when there is no game to take up.
    void startAfresh();
    void setAside();
    void pauseAt(Millis time);
    /// Pauses, as of the last tick, if the machine has slept since.
    bool pauseIfSlept();
    void tick();
    void scheduleTick();
    void commit();
    void save();
    bool isBegun() const;
    bool isWorthKeeping() const;
    /// An import or a backup may have brought a later form of the game in play.
    void followLibrary();
    void forgetIfRemoved(const std::vector<std::string>& ids);

    const Game& game_;
    Services& services_;
    Settings settings_;
    int group_;
    std::optional<Record> standIn_;
    std::unique_ptr<Session> session_;
    bool paused_ = false;
    /// The reading of the steady clock at which the record's elapsed time was right.
    Millis syncedAt_ = 0;
    QTimer ticker_;
};

} // namespace puzzlebox
