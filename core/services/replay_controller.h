#pragma once

#include "core/model/game.h"
#include "core/services/game_clock.h"
#include "core/services/position.h"

#include <QTimer>

#include <array>

namespace puzzlebox {

/// Moves through a finished game at its own pace, or through a variation on it.
class ReplayController : public Position {
    Q_OBJECT

public:
    static constexpr std::array speeds{0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0};

    ReplayController(const Game& game, std::unique_ptr<Session> session, Clock steadyClock,
                     QObject* parent = nullptr);

    const Game& game() const { return game_; }
    /// The game as it was played, also while a variation is shown.
    const Session& played() const { return *played_; }
    const Session& session() const override { return variation_ ? *variation_ : *played_; }
    int frame() const override { return frame_; }
    Millis clock() const override { return session().clockAt(static_cast<Millis>(time_)); }

    bool isPlaying() const { return timer_.isActive(); }
    /// From the start again, if it is at the end.
    void setPlaying(bool playing);
    double speed() const { return speed_; }
    void setSpeed(double speed) { speed_ = speed; }
    /// Also pauses.
    void seek(int frame);
    void seekClock(Millis clock);

    // One axis for the slider and the graph, from 0 to 1 over the game as it was played. It goes by
    // the clock in a speed solve, and otherwise by moves.
    double shareAt(int frame) const;
    double share() const;
    /// Leaves a variation.
    void seekShare(double share);

    /// Plays `moves` from a frame of the game, in place of what was played there.
    Result<> watch(int from, const std::vector<std::string>& moves);
    bool isWatchingVariation() const { return variation_ != nullptr; }
    /// The frame of the played game that is shown, or from which the variation left it.
    int playedFrame() const { return variation_ ? std::min(frame_, fork_) : frame_; }
    void leaveVariation();

signals:
    void playingChanged();

private:
    bool goesByClock() const { return game_.info().speedSolved && played_->clock() > 0; }
    void advance();
    void show(int frame, double time);
    void showTime(double time);

    const Game& game_;
    std::unique_ptr<Session> played_;
    std::unique_ptr<Session> variation_;
    Clock steadyClock_;
    int fork_ = 0;
    int frame_ = 0;
    /// In the events' time; fractional, so that slow speeds lose nothing to rounding.
    double time_ = 0;
    double speed_ = 1;
    Millis advancedAt_ = 0;
    QTimer timer_;
};

} // namespace puzzlebox
