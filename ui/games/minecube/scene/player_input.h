#pragma once

#include "ui/games/minecube/scene/analysis.h"
#include "ui/games/minecube/scene/camera.h"

#include <QMouseEvent>

namespace puzzlebox::ui::minecube {

/// What keys, clicks and buttons mean, whichever view they come from. In a replay it only selects.
class PlayerInput : public QObject {
    Q_OBJECT

public:
    static constexpr std::array marks{Note::Flag, Note::Safe, Note::Question};

    PlayerInput(Scene& scene, Analysis& analysis, GameController* controller);

    bool isPlaying() const { return controller_ != nullptr && controller_->isRunning(); }
    Direction directionOf(Way way) const { return heading_.directionOf(way); }
    /// The gaze that steps are relative to.
    void setHeading(Gaze heading);

    void step(Way way);
    void moveCursor(Direction direction);
    /// Opens an unknown cell, or the other cells of a satisfied number. Any other number is pinned.
    void activate(Cell cell);
    /// Pins a number, or in analysis mode puts it in focus.
    void pin(Cell cell);
    /// Walks to an explored cell, unless it has cells to open, and activates any other.
    void walkToCursor();

    /// Puts the chosen kind of mark on a cell, or takes it off.
    void mark(Cell cell);
    Note chosenMark() const { return mark_; }
    void chooseMark(Note note);

    /// For a view's pointer: a click counts only where it began and ended on one cell.
    void press(std::optional<Cell> cell) { pressed_ = cell; }
    void release(std::optional<Cell> cell, const QMouseEvent& event);

signals:
    void headingChanged();
    void markChosen();
    void announced(const puzzlebox::Message& message);

private:
    void play(const Result<std::vector<Minecube::Move>>& moves);

    Scene& scene_;
    Analysis& analysis_;
    GameController* controller_;
    Gaze heading_;
    Note mark_ = Note::Flag;
    std::optional<Cell> pressed_;
};

} // namespace puzzlebox::ui::minecube
