#include "ui/games/tower/board/sprites.h"

#include "core/games/tower/images/sheet.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QPixmapCache>

#include <cmath>

namespace puzzlebox::ui::tower {
namespace {

/// By species, then by rank.
constexpr std::array<std::array<QRgb, ranks.size()>, speciesNames.all.size()> monsterColours{
    {{0x62d26f, 0xf0716b, 0x9b8cff},
     {0xe8564f, 0xb377e8, 0xf0a63c},
     {0x7f8aa8, 0xd8534f, 0xc79b2e},
     {0x86b350, 0xc9824f, 0x6fa3b8},
     {0xa583e8, 0xea6a8a, 0x62b6e8},
     {0x45c4a0, 0xf09a45, 0xcb79e0},
     {0x5f8df2, 0xe2596b, 0xe9e3f5},
     {0xcfe3f7, 0xa7f0c4, 0xf5c2e7},
     {0xa9a398, 0xc98a5e, 0x7fb7d9},
     {0xf2824f, 0x5fb0d6, 0xd9c04f},
     {0x4f7fd9, 0xcf4a57, 0x8d62cf},
     {0xb070c9, 0x8fc24f, 0xe8793f},
     {0x4fb573, 0x5f8df2, 0xdb4448}}};

constexpr std::array<QRgb, familySize> metalColours{0xa9b1c0, 0xeef3fb, 0x7fd4f5, 0xffdc6b};

template <class Paint>
QIcon paintedIcon(Paint paint) {
    QIcon picture;
    for (const int pixels : {24, 36, 48, 72, 144}) {
        QPixmap pixmap(pixels, pixels);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(painter, QRectF(pixmap.rect()));
        painter.end();
        picture.addPixmap(pixmap);
    }
    return picture;
}

/// Better equipment has more pips, as well as another metal.
void paintEquipment(QPainter& painter, Item item, const QRectF& box) {
    const int grade = (indexOf(item) - indexOf(Item::Sword1)) % familySize;
    paintSprite(painter, item < Item::Shield1 ? "sword" : "shield", box, metalColours[grade]);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const double radius = box.width() / 13;
    painter.setPen(QPen(Qt::black, radius / 3));
    painter.setBrush(Qt::white);
    for (int pip = 0; pip < grade; ++pip) {
        painter.drawEllipse(box.bottomRight() - QPointF(1.4, 1.4 + 2.6 * pip) * radius, radius,
                            radius);
    }
    painter.restore();
}

/// A rank shows as a badge or a crown, as well as by colour.
void paintMonster(QPainter& painter, Look look, const QRectF& box) {
    // A king stoops to make room for his crown; a dragon wears his between the horns.
    const double stoop =
        look.rank == Rank::King && look.species != Species::Dragon ? box.width() / 10 : 0;
    paintSprite(painter, toQString(speciesNames[look.species]),
                box.adjusted(stoop / 2, stoop, -stoop / 2, 0),
                monsterColours[std::to_underlying(look.species)][std::to_underlying(look.rank)]);
    if (look.rank != Rank::Common) {
        paintSprite(painter, look.rank == Rank::King ? "rank_king" : "rank_elite", box);
    }
}

void paintPicture(QPainter& painter, const Picture& picture, const QRectF& box) {
    const int pixels = qRound(box.width() * painter.device()->devicePixelRatio());
    const QString key = QString("tower/%1/%2").arg(qHash(picture.rgba())).arg(pixels);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        // Up by a whole factor and then smoothly down, which keeps its pixels crisp and even.
        const int whole = static_cast<int>(dividedUp(pixels, Picture::side)) * Picture::side;
        pixmap = QPixmap::fromImage(
            imageOf(picture)
                .scaled(whole, whole)
                .scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        QPixmapCache::insert(key, pixmap);
    }
    painter.drawPixmap(box, pixmap, pixmap.rect());
}

} // namespace

void paintSprite(QPainter& painter, const QString& name, const QRectF& box, const QColor& tint) {
    const int pixels = qRound(box.width() * painter.device()->devicePixelRatio());
    const QPixmap pixmap = tintedPicture(":/tower/" + name + ".svg", pixels, tint);
    painter.drawPixmap(box, pixmap, pixmap.rect());
}

void paintThing(QPainter& painter, const Tower& tower, Tile tile, const QRectF& box, int floor) {
    if (const Picture picture = tower.pictureOf(tile, floor); !picture.isEmpty()) {
        paintPicture(painter, picture, box);
        return;
    }
    switch (tile.kind) {
    case Tile::Kind::Up:
    case Tile::Kind::Down:
        paintSprite(painter, tile.kind == Tile::Kind::Up ? "stairs_up" : "stairs_down", box);
        break;
    case Tile::Kind::Door:
        paintSprite(painter, toQString(itemNames[tile.item()]).replace("key", "door"), box);
        break;
    case Tile::Kind::Pickup:
        if (tile.item() >= Item::Sword1) {
            paintEquipment(painter, tile.item(), box);
        } else {
            paintSprite(painter, toQString(itemNames[tile.item()]), box);
        }
        break;
    case Tile::Kind::Monster:
        paintMonster(painter, tower.monsters[tile.index].look, box);
        break;
    default:
        break;
    }
}

void paintTile(QPainter& painter, const Tower& tower, Tile tile, const QRectF& box, int floor) {
    const QString zone =
        toQString(zoneNames[floor < tower.floorCount() ? tower.floors[floor].zone : Zone::Dungeon]);
    paintSprite(painter,
                tile.kind == Tile::Kind::Wall ? zone + "_wall"
                : tile.isWall()               ? QString("solid_wall")
                                              : zone + "_floor",
                box);
    paintThing(painter, tower, tile, box, floor);
}

void paintTag(QPainter& painter, const QString& text, const QRectF& box, Qt::Alignment alignment,
              const QColor& colour) {
    const double height = painter.font().pixelSize() + 1;
    QRectF plate(0, 0, painter.fontMetrics().horizontalAdvance(text) + 5, height);
    plate.moveCenter(box.center());
    if (alignment.testFlag(Qt::AlignLeft)) {
        plate.moveLeft(box.left());
    }
    plate.moveTop(alignment.testFlag(Qt::AlignTop) ? box.top() : box.bottom() - height);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(darkTheme().page, 0.86));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(colour);
    painter.drawText(plate.adjusted(0, -height - 0.5, 0, height - 0.5), Qt::AlignCenter, text);
}

QIcon iconOf(Look look) {
    return paintedIcon(
        [look](QPainter& painter, const QRectF& box) { paintMonster(painter, look, box); });
}

QIcon iconOf(const Picture& picture) {
    return paintedIcon(
        [&](QPainter& painter, const QRectF& box) { paintPicture(painter, picture, box); });
}

QIcon iconOf(const Tower& tower, Tile tile) {
    return paintedIcon(
        [&](QPainter& painter, const QRectF& box) { paintThing(painter, tower, tile, box); });
}

FloorGrid::FloorGrid(const QRectF& area, double pixelRatio)
    : cellSide_(
          std::max(std::floor(std::min(area.width(), area.height()) * pixelRatio / side), 1.0) /
          pixelRatio),
      corner_(
          QPointF(((area.center() - QPointF(side, side) * cellSide_ / 2) * pixelRatio).toPoint()) /
          pixelRatio) {}

QRectF FloorGrid::box(int place) const {
    return {corner_ + QPointF(columnOf(place), rowOf(place)) * cellSide_,
            QSizeF(cellSide_, cellSide_)};
}

std::optional<int> FloorGrid::cellUnder(QPointF point) const {
    const QPointF offset = (point - corner_) / cellSide_;
    if (std::min(offset.x(), offset.y()) < 0 || std::max(offset.x(), offset.y()) >= side) {
        return std::nullopt;
    }
    return cellAt(static_cast<int>(offset.x()), static_cast<int>(offset.y()));
}

void paintFloor(QPainter& painter, const FloorGrid& grid, const Tower& tower, const State& state,
                int floor) {
    for (int place = placeAt(floor, 0); place < placeAt(floor + 1, 0); ++place) {
        const bool isExit =
            state.won && floor + 1 == tower.floorCount() && cellOf(place) == tower.exit;
        const Tile tile = isExit ? Tile{Tile::Kind::Up} : tileAt(tower, state, place);
        const QRectF box = grid.box(place);
        paintTile(painter, tower, tile, box, floor);
        const std::optional<int> above = beside(place, Direction::Up);
        if (above && !tile.isWall() && tile.kind != Tile::Kind::Door &&
            tileAt(tower, state, *above).isWall()) {
            // A wall's shadow gives the floor some depth.
            painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), box.height() / 10)),
                             QColor(0, 0, 0, 60));
        }
    }
}

} // namespace puzzlebox::ui::tower
