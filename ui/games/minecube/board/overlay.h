#pragma once

#include "ui/games/minecube/board/blocks.h"

#include <QPen>

namespace puzzlebox::ui::minecube {

/// The key that steps onto a cell beside the player.
struct KeyHint {
    Cell cell = 0;
    QString key;
};

/// The flat parts of a 3D frame: the lines under the cubes, and the symbols over them. Painted
/// flat, numbers are sharp at any scale and never seen through another cube.
class Overlay {
public:
    Overlay(QPainter& painter, const Lens& lens) : painter_(painter), lens_(lens) {}

    /// The walls behind the map, and the player's layer.
    void paintWalls(const Grid& grid, QVector3D player);
    void paintPath(const Grid& grid, const std::vector<Cell>& cells, const QPen& pen,
                   QVector3D shift = {});
    void paintSymbols(const std::vector<Block>& blocks, const std::vector<Face>& faces);
    /// Returns where each one can be clicked.
    std::vector<std::pair<QRectF, Cell>> paintKeyHints(const std::vector<KeyHint>& hints,
                                                       const Scene& scene);
    /// Around a cell's cube.
    void paintRing(QVector3D centre, const QPen& pen);
    void paintAxes(QPointF origin);
    /// The first person's crosshair, compass and own number.
    void paintHeadUp(const QRectF& free, QPointF middle, const Face& here);

private:
    void line(QVector3D from, QVector3D to);
    /// Returns false if another symbol is in the way.
    bool take(const QRectF& box);

    QPainter& painter_;
    const Lens& lens_;
    /// Where symbols stand so far.
    std::vector<QRectF> taken_;
};

/// Dark in either theme, so that the tiles keep their colours.
const QPixmap& backdropOf(const QWidget& view, QPixmap& cache);

/// The three faces that the orbit's first gaze sees, without OpenGL.
void paintFlatCube(QPainter& painter, const Lens& lens, QVector3D centre, float side,
                   const QColor& colour);

} // namespace puzzlebox::ui::minecube
