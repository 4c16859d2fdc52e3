#include "ui/games/tower/board/floor_list.h"

#include "core/base/divided_up.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/theme/watch.h"
#include "ui/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QRgb>

namespace puzzlebox::ui::tower {

namespace {

QColor mapColourOf(Tile tile, Zone zone) {
    constexpr std::array<QRgb, allZones.size()> walls{0x7d5848, 0x3f7d3e, 0x6fa9c9,
                                                      0xa8854a, 0x7a3f35, 0x66756d};
    constexpr std::array<QRgb, keyCount> doors{0xffd23f, 0x4d9dff, 0xff5252, 0x4fe08a};
    switch (tile.kind) {
    case Tile::Kind::Empty:
        return 0x1d1a29;
    case Tile::Kind::Wall:
        return walls[std::to_underlying(zone)];
    case Tile::Kind::SolidWall:
        return 0x4b4766;
    case Tile::Kind::Door:
        return doors[tile.index];
    case Tile::Kind::Monster:
        return 0xff7ad9;
    case Tile::Kind::Pickup:
        return 0x9ff0e6;
    default:
        return 0xc9c9d6;
    }
}

} // namespace

FloorList::FloorList() {
    setObjectName("floors");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    setMouseTracking(true);
    dwell_.setSingleShot(true);
    dwell_.setInterval(200);
    connect(&dwell_, &QTimer::timeout, this, [this] {
        if (pointed_) {
            emit pointedAt(*pointed_);
        }
    });
    withLanguage(this, [this] { setAccessibleName(Message(PHRASE("tower", "Floors")).text()); });
}

void FloorList::present(const Tower& tower, const State& state, std::vector<bool> inReach,
                        int shownFloor) {
    tower_ = &tower;
    state_ = state;
    inReach_ = std::move(inReach);
    shownFloor_ = shownFloor;
    update();
}

QRectF FloorList::storey(int floor) const {
    const int count = tower_->floorCount();
    const auto pitchWith = [&](int columns) {
        return std::min(width() / columns, height() / dividedUp(count, columns));
    };
    const int columns = std::ranges::max({1, 2, 3, 4}, {}, pitchWith);
    const int pitch = pitchWith(columns);
    const QPoint corner((width() - pitch * columns) / 2 + floor % columns * pitch,
                        height() - (floor / columns + 1) * pitch);
    return QRect(corner, QSize(pitch, pitch)) - (QMargins() + 2);
}

void FloorList::paintMap(QPainter& painter, int floor) const {
    const FloorGrid cells(storey(floor), devicePixelRatio());
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int place = placeAt(floor, 0); place < placeAt(floor + 1, 0); ++place) {
        const Tile tile = tileAt(*tower_, state_, place);
        const QColor colour = mapColourOf(tile, tower_->floors[floor].zone);
        painter.fillRect(cells.box(place),
                         inReach_.empty() || inReach_[place] ? colour : colour.darker(190));
    }
    painter.setFont(sizedFont(11, QFont::Bold));
    paintTag(painter, QString::number(floor + 1), cells.whole(), Qt::AlignTop | Qt::AlignLeft,
             darkTheme().text);
    if (!inReach_.empty() && floor == state_.floor()) {
        paintSprite(painter, "hero", squareAround(cells.box(state_.place).center(), 16).toRect());
    }
    if (floor == shownFloor_) {
        painter.setPen(QPen(theme().accent, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(cells.whole(), 3, 3);
    }
}

void FloorList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (int floor = 0; floor < tower_->floorCount(); ++floor) {
        paintMap(painter, floor);
    }
}

std::optional<int> FloorList::floorUnder(QPointF point) const {
    for (int floor = 0; floor < tower_->floorCount(); ++floor) {
        if (storey(floor).contains(point)) {
            return floor;
        }
    }
    return std::nullopt;
}

void FloorList::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<int> floor = floorUnder(event->position())) {
        emit chosen(*floor);
    }
}

void FloorList::mouseMoveEvent(QMouseEvent* event) {
    if (const std::optional<int> floor = floorUnder(event->position());
        std::exchange(pointed_, floor) != floor) {
        dwell_.start();
    }
}

void FloorList::leaveEvent(QEvent* /*event*/) {
    pointed_.reset();
}

void FloorList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (floorUnder(event->position()) == shownFloor_) {
        emit teleportRequested();
    }
}

} // namespace puzzlebox::ui::tower
