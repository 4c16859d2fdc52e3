#pragma once

#include "ui/games/minecube/board/cell_view.h"
#include "ui/games/minecube/board/floor_layout.h"
#include "ui/games/minecube/render/cube_renderer.h"
#include "ui/models/services.h"

#include <QPainter>
#include <QVariantAnimation>
#include <QWheelEvent>

namespace puzzlebox::ui::minecube {

/// Three floors of solid tiles, one above another. The wheel moves through the stack.
class FloorsView : public CellView {
    Q_OBJECT

public:
    FloorsView(Services& services, Scene& scene, PlayerInput& input);

    /// As it is once the floors have come to rest.
    FloorLayout floors() const { return layoutAround(scene().shownFloor()); }
    std::optional<Cell> cellAt(QPointF point) const override;

signals:
    /// The driver drew nothing.
    void failed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Tile {
        Cell cell = 0;
        Coord at;
        double lift = 0;
        double opacity = 1;
    };

    struct Drawing {
        std::vector<Cube> cubes;
        QRect area;
        QImage picture;
    };

    FloorLayout layoutAround(double middle) const;
    void followPosition();
    void animate(QVariantAnimation& animation, double from, double to, int duration);
    double liftOf(Cell cell) const;
    std::vector<Tile> tilesAround(double middle) const;
    void paintFloor(QPainter& painter, const FloorLayout& layout, int floor) const;
    void paintTiles(QPainter& painter, const FloorLayout& layout, const std::vector<Tile>& tiles,
                    int floor);
    void paintReach(QPainter& painter, const FloorLayout& layout) const;
    void paintSymbols(QPainter& painter, const FloorLayout& layout, const Tile& tile) const;

    Services& services_;
    std::shared_ptr<CubeRenderer> renderer_;
    QPixmap backdrop_;
    /// By floor. One is drawn again only when its tiles change, and not when it slides.
    std::map<int, Drawing> drawings_;
    std::vector<bool> wasOpen_;
    std::vector<bool> opening_;
    QVariantAnimation sinking_;
    QVariantAnimation sliding_;
    QVariantAnimation cheering_;
    int wheel_ = 0;
};

} // namespace puzzlebox::ui::minecube
