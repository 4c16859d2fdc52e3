#include "ui/games/tower/entry.h"

#include "core/games/tower/game.h"
#include "ui/games/tower/controls.h"
#include "ui/games/tower/how_to_play.h"
#include "ui/games/tower/tower_view.h"

#include <QPainter>

#include <cmath>

namespace puzzlebox::ui::tower {
namespace {

void paintCover(QPainter& painter, const QRectF& area) {
    constexpr std::array<std::string_view, 5> rows{"####r####", "Gs#.3.#PK", "1.y.@.b.2",
                                                   "###k.0###", "S4..#p..U"};
    Tower cast;
    for (const Species species :
         {Species::Slime, Species::Bat, Species::Mage, Species::Dragon, Species::Skeleton}) {
        cast.monsters.push_back(
            {{}, 0, 0, {species, species == Species::Dragon ? Rank::King : Rank::Common}});
    }
    const std::map<char, Tile> tiles{{'#', {Tile::Kind::Wall}},
                                     {'U', {Tile::Kind::Up}},
                                     {'y', Tile::door(Item::YellowKey)},
                                     {'b', Tile::door(Item::BlueKey)},
                                     {'r', Tile::door(Item::RedKey)},
                                     {'k', Tile::pickup(Item::YellowKey)},
                                     {'K', Tile::pickup(Item::RedKey)},
                                     {'G', Tile::pickup(Item::RedGem)},
                                     {'s', Tile::pickup(Item::BlueGem)},
                                     {'P', Tile::pickup(Item::BluePotion)},
                                     {'p', Tile::pickup(Item::RedPotion)},
                                     {'S', Tile::pickup(Item::Sword1)}};
    const double size = std::ceil(area.height() / rows.size());
    const int wing = static_cast<int>(area.width() / size / 2) + 2;
    painter.fillRect(area, Qt::black);
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = -wing; x <= wing; ++x) {
            const QRectF box(std::round(area.center().x() + (x - 0.5) * size),
                             area.top() + y * size, size, size);
            const char sign = std::abs(x) <= 4 ? rows[y][x + 4] : '#';
            const auto known = tiles.find(sign);
            const bool isMonster = sign >= '0' && sign <= '9';
            paintTile(painter, cast,
                      known != tiles.end() ? known->second
                      : isMonster          ? Tile::monster(sign - '0')
                                           : Tile(),
                      box);
            if (sign == '@') {
                paintSprite(painter, "hero", box);
            }
        }
    }
    painter.restore();
}

/// The first floor, without the solid wall around it.
void paintThumbnail(QPainter& painter, const QRectF& area, const Session& start) {
    const auto& game = Playthrough<MagicTower>::of(start);
    const auto tileOf = [&](int cell) {
        return tileAt(game.puzzle(), game.state(), placeAt(game.state().floor(), cell));
    };
    QRect used;
    for (int cell = 0; cell < cellCount; ++cell) {
        used |= tileOf(cell).isWall() ? QRect() : QRect(cell % side, cell / side, 1, 1);
    }
    const double size =
        std::floor(std::min({area.width() / used.width(), area.height() / used.height(), 24.0}));
    const QPointF corner = (area.center() - QRectF(used).center() * size).toPoint();
    painter.fillRect(area, QColor(0x1b1d24));
    for (int cell = 0; cell < cellCount; ++cell) {
        const QPoint place(cell % side, cell / side);
        const QRectF box(corner + QPointF(place) * size, QSizeF(size, size));
        if (used.marginsAdded(QMargins() + 1).contains(place)) {
            paintTile(painter, game.puzzle(), tileOf(cell), box);
        }
        if (placeAt(game.state().floor(), cell) == game.state().place) {
            paintSprite(painter, "hero", box);
        }
    }
}

} // namespace

const GameUi& entry() {
    static const GameUi ui{.game = game(),
                           .icon = "tower",
                           .shortTitle = PHRASE("tower", "Tower"),
                           .tagline = PHRASE("tower", "Every key and every fight counts."),
                           .newPuzzle = PHRASE("tower", "New tower"),
                           .tryPuzzle = PHRASE("tower", "Try this tower"),
                           .manual = howToPlay(),
                           .commands = {&key::up, &key::down, &key::left, &key::right, &key::lookUp,
                                        &key::lookDown, &key::teleport, &key::pickaxe, &key::flyer,
                                        &key::bookmark, &key::recall, &key::manual, &key::maker},
                           .paintCover = paintCover,
                           .paintThumbnail = paintThumbnail,
                           .makeView = makeViewOf<TowerView>,

                           .generating = PHRASE("tower", "Building…")};
    return ui;
}

} // namespace puzzlebox::ui::tower
