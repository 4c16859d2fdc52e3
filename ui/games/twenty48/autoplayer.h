#pragma once

#include "core/services/game_controller.h"
#include "core/services/preferences.h"

namespace puzzlebox::ui::twenty48 {

/// Lets the engine play, at the speed that the player chose. It stops at the win, and at anything
/// that the player does to the game.
class Autoplayer : public QObject {
    Q_OBJECT

public:
    Autoplayer(GameController& controller, Preferences& preferences, QObject* parent);

    bool isPlaying() const { return timer_.isActive(); }
    /// Starting marks the game assisted.
    void setPlaying(bool playing);

    /// In the order of Speed.
    static std::vector<Message> speedLabels();

signals:
    void playingChanged();

private:
    void takeTurn();
    void applySpeed();

    GameController& controller_;
    Preferences& preferences_;
    QTimer timer_;
    int movesPerTurn_ = 1;
    /// Tells the engine's own moves from the player's.
    bool moving_ = false;
};

} // namespace puzzlebox::ui::twenty48
