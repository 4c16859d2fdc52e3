#pragma once

#include "ui/games/minecube/board/cell_view.h"
#include "ui/games/minecube/scene/player_input.h"

#include <QWidget>

namespace puzzlebox::ui::minecube {

/// Horizontal layers of the map, flat and seen from above: one as the radar, or all side by side.
/// It needs no OpenGL.
class LayerMap : public CellView {
    Q_OBJECT

public:
    /// Without a layer it shows all, on the dark stage.
    LayerMap(Scene& scene, PlayerInput& input, std::optional<int> layer);

    void setLayer(int layer);
    /// Empty for a cell of a layer that is not shown.
    QRectF squareOf(Cell cell) const;
    std::optional<Cell> cellAt(QPointF point) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Arrangement {
        int columns = 1;
        double pitch = 0;
        /// From one layer to the next, and to the first one's first square.
        QPointF stride;
        QPointF origin;
    };

    /// The radar turns with the camera, so that forward is up.
    Coord turned(Coord at) const;
    Coord turnedSize() const;
    Arrangement arrangement() const;
    QRectF squareOf(const Arrangement& places, Coord at) const;
    void paintPath(QPainter& painter, const std::vector<Cell>& cells, const QPen& pen,
                   double shift) const;

    QPixmap backdrop_;
    std::optional<int> layer_;
};

} // namespace puzzlebox::ui::minecube
