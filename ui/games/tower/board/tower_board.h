#pragma once

#include "ui/board/board_card.h"
#include "ui/games/tower/board/decision.h"
#include "ui/games/tower/board/scene.h"
#include "ui/models/services.h"

#include <QVariantAnimation>

namespace puzzlebox::ui::tower {

/// Draws the floor in view, and reports the places that are clicked.
class TowerBoard : public BoardCard {
    Q_OBJECT

public:
    /// `column` stands to the left of the floor.
    TowerBoard(const Services& services, Scene& scene, QWidget* column, bool playable);

    FloorGrid grid() const;
    /// What a click would decide where the pointer is.
    const std::optional<Approach>& pointedDecision() const { return decision_; }
    /// Whether the key that is being handled is only being held down.
    bool isKeyRepeating() const { return keyRepeats_; }
    /// Marks the walls that a pickaxe could break.
    void setAiming(bool aiming);
    bool isAiming() const { return aiming_; }

signals:
    void clicked(int place);
    void shown();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void followScene();
    std::optional<int> placeUnder(QPointF point) const;
    Message wordsAt(int place) const;
    void paintDamage(QPainter& painter) const;
    void followPointer();
    void paintFog(QPainter& painter) const;
    void paintDecision(QPainter& painter) const;
    void paintDecisionWords(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintHero(QPainter& painter) const;

    const Services& services_;
    Scene& scene_;
    QWidget* column_;
    bool playable_;
    bool aiming_ = false;
    bool keyRepeats_ = false;
    std::optional<int> hoveredCell_;
    std::optional<Approach> decision_;
    /// The place and the tile that the last click met.
    std::pair<int, Tile> lastClick_;

    int shownFrame_ = 0;
    /// The places through which the hero's sprite is catching up.
    std::vector<int> trail_;
    QVariantAnimation walk_;
    /// What the last move gained or cost, as it rises over the hero.
    Message news_;
    Tone newsTone_ = Tone::Plain;
    QVariantAnimation rise_;
};

} // namespace puzzlebox::ui::tower
