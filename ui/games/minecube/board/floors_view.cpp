#include "ui/games/minecube/board/floors_view.h"

#include "ui/games/minecube/board/overlay.h"
#include "ui/theme/icons.h"
#include "ui/theme/paint_word.h"
#include "ui/theme/watch.h"

#include <QAbstractAnimation>
#include <QEasingCurve>
#include <QPainter>

namespace puzzlebox::ui::minecube {

namespace {

/// Of an unknown tile above an open one, in pixels.
constexpr double raised = 3;

double shownValue(const QVariantAnimation& animation, double atRest) {
    return animation.state() == QAbstractAnimation::Running ? animation.currentValue().toDouble()
                                                            : atRest;
}

} // namespace

FloorsView::FloorsView(Services& services, Scene& scene, PlayerInput& input)
    : CellView(scene, input), services_(services) {
    setObjectName("floors");
    withLanguage(this, [this] { setAccessibleName(tr("Three floors of the map")); });
    for (QVariantAnimation* animation : {&sinking_, &sliding_, &cheering_}) {
        animation->setEasingCurve(animation == &cheering_ ? QEasingCurve::Linear
                                                          : QEasingCurve::OutCubic);
        connect(animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
        connect(animation, &QVariantAnimation::finished, this, qOverload<>(&QWidget::update));
    }
    sliding_.setEndValue(static_cast<double>(scene.shownFloor()));
    connect(&scene, &Scene::floorChanged, this, [this, &scene] {
        animate(sliding_, shownValue(sliding_, sliding_.endValue().toDouble()), scene.shownFloor(),
                150);
    });
    connect(&scene, &Scene::restarted, this, [this] {
        wasOpen_.clear();
        sliding_.stop();
    });
    connect(&scene.position(), &Position::changed, this, &FloorsView::followPosition);
    followPosition();
}

void FloorsView::animate(QVariantAnimation& animation, double from, double to, int duration) {
    animation.stop();
    animation.setStartValue(from);
    animation.setEndValue(to);
    animation.setDuration(isVisible() ? services_.motion(duration) : 0);
    animation.start();
    update();
}

void FloorsView::followPosition() {
    const Sight sight = scene().sight();
    std::vector<bool> open(sight.grid().cellCount());
    std::vector<bool> opened(open.size());
    for (Cell cell = 0; cell < sight.grid().cellCount(); ++cell) {
        open[cell] = !sight.isUnexplored(cell);
        opened[cell] = open[cell] && !wasOpen_.empty() && !wasOpen_[cell];
    }
    wasOpen_ = std::move(open);
    opening_ = std::move(opened);
    if (std::ranges::count(opening_, true) > 0) {
        animate(sinking_, 1, 0, 140);
    }
    if (scene().isOver() && scene().position().session().outcome() == Outcome::Won) {
        animate(cheering_, 0, 1, 600);
    } else {
        cheering_.stop();
    }
}

FloorLayout FloorsView::layoutAround(double middle) const {
    constexpr int forCaptions = 84;
    return {scene().grid().size, QRectF(contentsRect()).adjusted(0, 0, -forCaptions, 0), middle};
}

std::optional<Cell> FloorsView::cellAt(QPointF point) const {
    // The tiles that are clicked to open them are the raised ones.
    const std::optional<Coord> at = floors().coordAt(point + QPointF(0, raised / 2));
    return at ? std::optional(scene().grid().cell(*at)) : std::nullopt;
}

double FloorsView::liftOf(Cell cell) const {
    const Face& face = scene().faces()[cell];
    const double rest = face.clue || face.kind == Face::Kind::Exploded ? 0 : raised;
    // A ring that spreads from the exit.
    const double ring = shownValue(cheering_, 1) * 16 - 2 -
                        scene().grid().chebyshev(cell, scene().sight().player());
    return rest + (opening_[cell] ? 3 * raised * shownValue(sinking_, 0) : 0) +
           8 * std::max(1 - ring * ring / 3, 0.0);
}

std::vector<FloorsView::Tile> FloorsView::tilesAround(double middle) const {
    // In this order, each tile is nearer than those that it touches.
    std::vector<Tile> tiles;
    const Grid grid = scene().grid();
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        const Coord at = grid.coord(cell);
        if (const double opacity = std::min(2 - std::abs(at.y - middle), 1.0); opacity > 0.01) {
            tiles.push_back({cell, at, liftOf(cell), opacity});
        }
    }
    return tiles;
}

void FloorsView::paintFloor(QPainter& painter, const FloorLayout& layout, int floor) const {
    const Sight sight = scene().sight();
    const Coord size = sight.grid().size;
    const int fromPlayer = floor - sight.grid().coord(sight.player()).y;
    const QPolygonF slab =
        layout.outline({0, floor, 0}, {size.x - 1, floor, size.z - 1}, 0.1).translated(0, 2);
    // Large shapes are far quicker to fill without smoothing, and the outline hides the edge.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x0b0d15));
    painter.drawConvexPolygon(slab.translated(-2, 9));
    painter.setBrush(QColor(0x151a2a));
    painter.drawConvexPolygon(slab);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(fromPlayer == 0 ? QPen(darkTheme().warning, 2) : QPen(darkTheme().line));
    for (int corner = 0; corner < slab.size(); ++corner) {
        painter.drawLine(slab[corner], slab[(corner + 1) % slab.size()]);
    }

    const QPointF caption(slab[1].x() + 12, slab.boundingRect().center().y());
    painter.setPen(fromPlayer == 0 ? darkTheme().warning : darkTheme().muted);
    painter.setFont(sizedFont(14, QFont::Bold));
    painter.drawText(caption, Message(floorPhrase, floor + 1).text());
    const Command& step = key::steps[static_cast<int>(fromPlayer > 0 ? Way::Up : Way::Down)];
    painter.setFont(sizedFont(13));
    painter.drawText(caption + QPointF(0, 19),
                     fromPlayer == 0 ? Message(PHRASE("minecube", "You")).text()
                     : std::abs(fromPlayer) == 1 && input().isPlaying()
                         ? services_.keys.keyText(step) + ' ' + Message(step.label).text()
                         : QString());
}

void FloorsView::paintTiles(QPainter& painter, const FloorLayout& layout,
                            const std::vector<Tile>& tiles, int floor) {
    const FloorLayout centred = layoutAround(floor);
    std::vector<Cube> cubes;
    for (const Tile& tile : tiles) {
        if (tile.at.y == floor) {
            Face plain = scene().faces()[tile.cell];
            plain.region = Face::Region::None;
            const QColor colour = colourOf(plain);
            cubes.push_back({centred.tileCentre(tile.at, tile.lift), FloorLayout::tileSide,
                             tint(colour, 1), tint(colour.lighter(125), 0.6)});
        }
    }
    if (cubes.empty()) {
        return;
    }
    // With room above for the tiles that rise, and below for their sides.
    constexpr QMargins room(1, 22, 1, 6);
    const Coord size = scene().grid().size;
    const QRect area = centred.outline({0, floor, 0}, {size.x - 1, floor, size.z - 1}, 0)
                           .boundingRect()
                           .toAlignedRect() +
                       room;
    const QSize pixels = area.size() * devicePixelRatio();
    Drawing& drawn = drawings_[floor];
    if (cubes != drawn.cubes || area != drawn.area || drawn.picture.size() != pixels) {
        renderer_ = renderer_ ? renderer_ : CubeRenderer::shared();
        const QImage picture =
            renderer_->render(cubes, centred.worldToClip(area), FloorLayout::eye(), pixels);
        drawn = {std::move(cubes), area,
                 picture.convertToFormat(QImage::Format_ARGB32_Premultiplied)};
    }
    if (drawn.picture.isNull()) {
        emit failed();
    }
    painter.drawImage(
        area.translated((layout.pointAt(0, floor, 0) - centred.pointAt(0, floor, 0)).toPoint()),
        drawn.picture);
}

/// The square that each compared number counts, on each floor in view.
void FloorsView::paintReach(QPainter& painter, const FloorLayout& layout) const {
    const Grid grid = scene().grid();
    painter.setBrush(Qt::NoBrush);
    for (const Cell clue : scene().compared()) {
        const Coord at = grid.coord(clue);
        painter.setPen(QPen(colourOf(scene().faces()[clue].region), 1.5, Qt::DashLine));
        for (int floor = std::max({at.y - 1, scene().shownFloor() - 1, 0});
             floor <= std::min({at.y + 1, scene().shownFloor() + 1, grid.size.y - 1}); ++floor) {
            painter.drawPolygon(layout.outline(
                {std::max(at.x - 1, 0), floor, std::max(at.z - 1, 0)},
                {std::min(at.x + 1, grid.size.x - 1), floor, std::min(at.z + 1, grid.size.z - 1)},
                0));
        }
    }
}

void FloorsView::paintSymbols(QPainter& painter, const FloorLayout& layout,
                              const Tile& tile) const {
    const Face& face = scene().faces()[tile.cell];
    const QPolygonF top = layout.outline(tile.at, tile.at, -0.045).translated(0, -tile.lift);
    const QPointF centre = layout.centreOf(tile.at) - QPointF(0, tile.lift);
    const int pixels = layout.symbolSize();
    painter.setOpacity(tile.opacity);
    const bool chosen =
        tile.cell == scene().hovered() || (tile.cell == scene().cursor() && !face.player);
    QPen pen = outlineOf(face);
    pen = pen == Qt::NoPen && chosen ? QPen(translucent(Qt::white, 0.8), 1.5) : pen;
    const bool tinted = face.region != Face::Region::None && !face.clue;
    if (tinted || pen != Qt::NoPen) {
        painter.setPen(pen);
        painter.setBrush(tinted ? QBrush(colourOf(face)) : Qt::NoBrush);
        painter.drawPolygon(top);
    }
    Face symbol = face;
    symbol.start = false;
    paintSymbol(painter, centre, face.clue ? pixels : pixels * 4 / 5, symbol, inkOf(face));
    // Beside the number, which nothing may cover.
    const QPointF aside = centre - QPointF(pixels * 0.78, 0);
    if (face.letter != 0) {
        paintWord(painter, aside, QChar(face.letter), sizedFont(12, QFont::Bold), darkTheme().page,
                  outlineOf(face).color().lighter(115));
    }
    if (face.player) {
        paintIcon(painter, "pawn", squareAround(2 * centre - aside, pixels * 0.85),
                  darkTheme().page);
    }
}

void FloorsView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawPixmap(0, 0, backdropOf(*this, backdrop_));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(rect().adjusted(0, 2, 0, -2));
    const double middle = shownValue(sliding_, scene().shownFloor());
    const FloorLayout layout = layoutAround(middle);
    const std::vector<Tile> tiles = tilesAround(middle);
    for (int floor = std::max(qFloor(middle) - 1, 0);
         floor <= std::min(qCeil(middle) + 1, scene().grid().size.y - 1); ++floor) {
        painter.setOpacity(std::min(2 - std::abs(floor - middle), 1.0));
        paintFloor(painter, layout, floor);
        paintTiles(painter, layout, tiles, floor);
    }
    painter.setOpacity(1);

    paintReach(painter, layout);
    for (const Tile& tile : tiles) {
        paintSymbols(painter, layout, tile);
    }
}

void FloorsView::wheelEvent(QWheelEvent* event) {
    // A touchpad sends a notch in small pieces.
    constexpr int notch = 120;
    wheel_ += event->angleDelta().y();
    scene().showFloor(scene().shownFloor() + wheel_ / notch);
    wheel_ %= notch;
    scene().setHovered(cellAt(event->position()));
}

} // namespace puzzlebox::ui::minecube
