#pragma once

#include "ui/board/game_ui.h"

#include <QTimer>

namespace puzzlebox::ui {

class LessonPlayer;

/// The game's real board, on which a lesson's scene plays over and over, with each move in words
/// below it. With reduced motion, it waits to be stepped.
class LessonStage : public QWidget {
    Q_OBJECT

public:
    LessonStage(const GameUi& entry, const Lesson& lesson, Services& services);

    const LessonPlayer& player() const { return *player_; }

private:
    QWidget* makeBar();
    void setPlaying(bool playing);
    void advance();
    void run(const Command& command);

    LessonPlayer* player_;
    GameView* view_;
    Label* caption_;
    Button* toggle_;
    QTimer pace_;
};

} // namespace puzzlebox::ui
