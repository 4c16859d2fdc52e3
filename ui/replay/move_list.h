#pragma once

#include "core/coaching/review.h"
#include "core/services/replay_controller.h"

#include <QMouseEvent>
#include <QWidget>

namespace puzzlebox::ui {

/// A solve's moves under the names of its phases, with its pauses between them. A click seeks.
class MoveList : public QWidget {
    Q_OBJECT

public:
    MoveList(ReplayController& replay, std::function<QColor(int)> splitColour);

    void setReview(const Review& review);
    /// Where the word is that leads to a frame.
    QRect boxOf(int frame) const;

signals:
    /// The current move is at this height.
    void followed(int y);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Word {
        enum class Kind { Phase, Moves, Pause };

        Kind kind = Kind::Moves;
        Message text;
        /// The frames before and after it.
        int from = 0;
        int to = 0;
        int colour = 0;
        QRect box;
    };

    void addMoves(const Review& review, int from, int to);
    void arrange();

    ReplayController& replay_;
    std::function<QColor(int)> splitColour_;
    std::vector<Word> words_;
};

} // namespace puzzlebox::ui
