#include "ui/games/maze/overview.h"

#include "core/games/maze/rules/wording.h"
#include "ui/games/maze/play_painter.h"
#include "ui/theme/watch.h"
#include "ui/widgets/layout.h"

#include <QMouseEvent>

namespace puzzlebox::ui::maze {

Overview::Overview(const MazeViewModel& model, Camera& camera) : model_(model), camera_(camera) {
    setObjectName("overview");
    setCursor(Qt::PointingHandCursor);
    withLanguage(this, [this] { setAccessibleName(Message(PHRASE("maze", "Overview")).text()); });
    const auto redraw = [this] { update(); };
    connect(&camera, &Camera::changed, this, redraw);
    connect(&model, &MazeViewModel::changed, this, redraw);
    connect(&model, &MazeViewModel::pointedChanged, this, redraw);
    connect(&model, &MazeViewModel::atlasChanged, this, &Overview::fitHeight);
    fitHeight();
}

void Overview::fitHeight() {
    const QSizeF size = model_.atlas().bounds().size();
    setFixedHeight(std::clamp(
        static_cast<int>((sidePanelWidth - 2 * gap::medium) * size.height() / size.width()), 40,
        208));
}

QTransform Overview::fromAtlas() const {
    const QRectF bounds = model_.atlas().bounds();

    const double scale = std::min((width() - 2) / bounds.width(), (height() - 2) / bounds.height());
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-bounds.center().x(), -bounds.center().y());
}

void Overview::paintEvent(QPaintEvent* /*event*/) {
    const Maze& maze = model_.maze();
    const Atlas& atlas = model_.atlas();
    const QTransform transform = fromAtlas();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(sizedFont(12));
    for (const Patch& board : atlas.boardsIn(atlas.bounds())) {
        const QRectF box = transform.mapRect(atlas.rectOf(board));
        painter.setPen(Qt::NoPen);
        painter.setBrush(mixed(theme().card, theme().line, 0.6));
        painter.drawRoundedRect(box, 3, 3);
        if (maze.shape().boardCount() > 1 && std::min(box.width(), box.height()) >= 22) {
            painter.setPen(theme().muted);
            painter.drawText(box, Qt::AlignCenter,
                             toQString(boardLabel(maze.shape(), board.board)));
        }
    }

    painter.setPen(theme().line);
    for (const QLineF& rule : atlas.layerRules()) {
        painter.drawLine(transform.map(rule));
    }
    const auto placeOf = [&](Cell cell) { return transform.map(atlas.centre(cell)); };
    const auto dots = [&](std::span<const Cell> cells, const QColor& colour, double side) {
        painter.setPen(roundPen(colour, side));
        for (const Cell cell : cells) {
            painter.drawPoint(placeOf(cell));
        }
    };
    std::vector<Cell> open;
    std::ranges::copy_if(
        model_.exploration().reached(), std::back_inserter(open),
        [this](Cell cell) { return model_.exploration().at(cell) == Finding::Open; });
    dots(open, theme().warning, 3);
    dots(model_.notes().backTrail, backTrailColour(), 3);
    dots(model_.trail(), theme().accent, 3);
    dots(std::array{maze.goal()}, theme().good, 7);
    dots(std::array{model_.token()}, theme().accent, 8);
    const Cell source = model_.pointed().value_or(model_.token());
    for (const Move move : std::span(allMoves).subspan(sides.size())) {
        if (const std::optional<Cell> end = landing(maze, source, move)) {
            painter.setPen(roundPen(themeInks().link, 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawLine(placeOf(source), placeOf(*end));
            painter.drawEllipse(placeOf(*end), 4, 4);
        }
    }
    painter.setPen(roundPen(theme().accent, 1.5));
    painter.setBrush(translucent(theme().accent, 0.08));
    painter.drawRoundedRect(transform.mapRect(camera_.visibleArea() & atlas.bounds()), 4, 4);
}

void Overview::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Overview::mouseMoveEvent(QMouseEvent* event) {
    camera_.centreOn(fromAtlas().inverted().map(event->position()));
}

} // namespace puzzlebox::ui::maze
