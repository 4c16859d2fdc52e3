#pragma once

#include "core/games/twenty48/rules/rules.h"
#include "core/model/playthrough.h"
#include "core/services/position.h"
#include "ui/board/board_card.h"
#include "ui/games/twenty48/tray.h"
#include "ui/models/services.h"

#include <QElapsedTimer>
#include <QVariantAnimation>

namespace puzzlebox::ui::twenty48 {

using puzzlebox::twenty48::Twenty48;

inline const Playthrough<Twenty48>& gameOf(const Position& position) {
    return Playthrough<Twenty48>::of(position.session());
}

/// Draws a position, and turns a drag of the pointer into a direction. Animation only ever catches
/// up with the position: the next move cuts it short, and nothing waits for it.
class TileBoard : public BoardCard {
    Q_OBJECT

public:
    TileBoard(Services& services, const Position& position);

    Tray tray() const;
    bool isAnimating() const { return motion_.state() == QAbstractAnimation::Running; }

signals:
    void swiped(puzzlebox::twenty48::Direction direction);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void followPosition();
    /// `share` runs from 0 to 1 in each of a move's two phases.
    void paintSliding(QPainter& painter, double share) const;
    void paintSettling(QPainter& painter, double share) const;
    void paintHighlight(QPainter& painter) const;

    Services& services_;
    const Position& position_;
    Twenty48::State shown_;
    /// The board from which the animation starts.
    Board previous_;
    QVariantAnimation motion_;
    QElapsedTimer sinceChange_;
    /// Where the button went down, until the drag has made its one move.
    std::optional<QPointF> swipeStart_;
};

} // namespace puzzlebox::ui::twenty48
