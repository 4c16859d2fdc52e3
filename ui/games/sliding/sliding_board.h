#pragma once

#include "core/services/position.h"
#include "ui/board/board_card.h"
#include "ui/games/sliding/controls.h"
#include "ui/games/sliding/tile_grid.h"
#include "ui/models/services.h"

#include <QEventPoint>
#include <QVariantAnimation>

namespace puzzlebox::ui::sliding {

/// Draws the tiles, and turns the pointer or a finger into runs of slides.
class SlidingBoard : public BoardCard {
    Q_OBJECT

public:
    /// A board that is not `playable` ignores the pointer, and shows the tiles of a blind solve.
    SlidingBoard(Services& services, const Position& position, bool playable);

    const Board& tiles() const;
    bool hidesTiles() const;
    TileGrid grid() const;
    const Appearance& appearance() const { return appearance_; }
    void setAppearance(const Appearance& appearance);

signals:
    void slid(const std::vector<puzzlebox::sliding::Slide>& run,
              puzzlebox::ui::sliding::InputMode input);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    /// Follows the pointer over the whole window, since a fast sweep may end beyond the board.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followPosition();
    QPointF shownPlace(Tile tile) const;
    void paintHighlight(QPainter& painter) const;
    void paintBlank(QPainter& painter) const;
    void followFinger(const QEventPoint& finger);
    void sweepTo(QPointF point, Qt::KeyboardModifiers held);
    void slideTo(int cell, InputMode input);
    void applyPreferences();

    Services& services_;
    const Position& position_;
    bool playable_;
    InputMode input_ = InputMode::Click;
    Appearance appearance_;
    /// By tile: where its animation began, and where it ends. Empty before a game's first picture.
    std::vector<QPointF> from_;
    std::vector<QPointF> to_;
    QVariantAnimation motion_;
    /// All that the running animation touches.
    QRegion moving_;
    int shownFrame_ = 0;
    bool shownHidden_ = false;
    bool shownHighlight_ = false;
    std::optional<QPointF> pointer_;
    /// The latest finger to come down is the one that is followed.
    int fingerId_ = 0;
    QPointF finger_;
};

} // namespace puzzlebox::ui::sliding
