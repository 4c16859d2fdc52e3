#pragma once

#include "core/base/result.h"
#include "core/games/tower/world/picture.h"

#include <QImage>

/// Between image files and pictures. None of it needs a display.
namespace puzzlebox::tower {

/// An image file: one picture, or a grid of tiles.
Result<QImage> readSheet(const QString& path);
/// How many whole tiles there are, across and down.
QSize tilesIn(const QImage& sheet);
/// Counted in tiles, from 0 at the top left.
Result<Picture> tileOf(const QImage& sheet, int column, int row);
/// All of an image, scaled to fit.
Picture fitted(const QImage& image);

QImage imageOf(const Picture& picture);

} // namespace puzzlebox::tower
