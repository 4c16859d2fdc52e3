#include "core/base/rng.h"
#include "core/games/tower/images/sheet.h"
#include "core/games/tower/mota/scripts.h"

#include <QBuffer>

namespace puzzlebox::tower {
namespace {

/// The engine's "bigImage" has four frames in a row. Those of a door show it opening.
QByteArray framesOf(const Picture& picture, bool opens) {
    constexpr int frames = 4;
    const QImage tile = imageOf(picture);
    QImage strip(frames * Picture::side, Picture::side, tile.format());
    strip.fill(Qt::transparent);
    for (int x = 0; x < strip.width(); ++x) {
        const int lift = opens ? x / Picture::side * Picture::side / frames : 0;
        for (int y = lift; y < Picture::side; ++y) {
            strip.setPixelColor(x, y - lift, tile.pixelColor(x % Picture::side, y));
        }
    }
    QBuffer file;
    strip.save(&file, "PNG");
    return file.data();
}

} // namespace

QString imageName(const Tower& tower, Tile tile, int floor) {
    const Picture picture = tower.pictureOf(tile, floor);
    if (picture.isEmpty()) {
        return {};
    }
    // Named by what it shows, so that it takes no other tower's place.
    return (tile.kind == Tile::Kind::Door ? "door_" : "tile_") +
           QString::number(stableHash(picture.rgba().toBase64().constData()), 36) + ".png";
}

QMap<QString, QByteArray> imageFiles(const Tower& tower) {
    QMap<QString, QByteArray> files;
    const auto add = [&](Tile tile, int floor) {
        if (const QString name = imageName(tower, tile, floor);
            !name.isEmpty() && !files.contains(name)) {
            files[name] = framesOf(tower.pictureOf(tile, floor), tile.kind == Tile::Kind::Door);
        }
    };
    for (int row = 0; row <= tower.boss(); ++row) {
        add(Tile::monster(row), 0);
    }
    for (int place = 0; place < tower.placeCount(); ++place) {
        add(tower[place], floorOf(place));
    }
    return files;
}

} // namespace puzzlebox::tower
