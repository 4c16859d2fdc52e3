#include "ui/games/maze/maze_board.h"

#include "ui/games/maze/controls.h"
#include "ui/theme/blank_pixmap.h"

#include <QApplication>
#include <QMouseEvent>

namespace puzzlebox::ui::maze {

MazeBoard::MazeBoard(Services& services, MazeViewModel& model, Camera& camera)
    : BoardCard(EchoMaze::info().title), services_(services), model_(model), camera_(camera) {
    setMouseTracking(true);
    travel_.setStartValue(0.0);
    travel_.setEndValue(1.0);
    travel_.setEasingCurve(QEasingCurve::OutSine);
    const auto redraw = [this] { update(); };
    connect(&travel_, &QVariantAnimation::valueChanged, this, redraw);
    connect(&travel_, &QVariantAnimation::finished, this, redraw);
    connect(&camera, &Camera::changed, this, redraw);
    connect(&model, &MazeViewModel::pointedChanged, this, redraw);
    connect(&services.preferences, &Preferences::changed, this, redraw);
    connect(&model.position(), &Position::sessionChanged, this, [this] { shownFrame_.reset(); });
    connect(&model.position(), &Position::highlightChanged, this, [this] {
        if (const std::optional<int> target = model_.position().highlight().target) {
            camera_.reveal(atlas().cellRect(model_.token()) | atlas().cellRect(*target),
                           atlas().cellRect(*target) + (QMarginsF() + Atlas::cellSide),
                           services_.motion(150));
        }
        update();
    });
    connect(&model, &MazeViewModel::atlasChanged, this, &MazeBoard::showNewMaze);
    connect(&model, &MazeViewModel::changed, this, &MazeBoard::followToken);
    connect(&model, &MazeViewModel::lookedAt, this, &MazeBoard::lookAt);
    showNewMaze();
    followToken();
}

void MazeBoard::showNewMaze() {
    figures_ = {};
    travel_.stop();
    camera_.reset(atlas().bounds(), atlas().centre(model_.token()));
}

void MazeBoard::followToken() {
    update();
    const int frame = model_.position().frame();
    const std::optional<int> before = std::exchange(shownFrame_, frame);
    if (before == frame) {
        return;
    }
    lookAt(model_.token());
    travel_.stop();
    route_.clear();
    route_.addPolygon(before ? routeSince(*before) : QPolygonF());
    // Long enough for the eye to follow a bounce, and longer for a whole run of moves.
    const int longest = before && frame > *before + 1 ? 1000 : 280;
    const int duration = services_.motion(
        std::min(80 + static_cast<int>(22 * route_.length() / Atlas::cellSide), longest));
    if (route_.length() > 0 && duration > 0) {
        travel_.setDuration(duration);
        travel_.start();
    }
}

/// Empty where the position has leapt, as when a replay is sought.
QPolygonF MazeBoard::routeSince(int frame) const {
    const MazeSession& session = model_.session();
    const int last = model_.position().frame();
    QPolygonF route;
    if (last == frame - 1) {
        route << atlas().centre(session.state(frame).cell) << atlas().centre(model_.token());
    }
    for (int next = frame + 1; next <= last; ++next) {
        const Event& event = session.eventAt(next);
        if (next > frame + 1 && event.kind != Event::Kind::Run) {
            return {};
        }
        const Cell from = session.state(next - 1).cell;
        const Move move = event.isMove() ? parseNotation(event.move)->front() : Move::portal();
        if (move.kind == Move::Kind::Jump) {
            route << routeOf(model_.maze(), atlas(), from, move.way);
        } else {
            route << atlas().centre(from) << atlas().centre(session.state(next).cell);
        }
    }
    return route;
}

QPointF MazeBoard::tokenCentre() const {
    return isTravelling() ? route_.pointAtPercent(travel_.currentValue().toDouble())
                          : atlas().centre(model_.token());
}

/// With its whole board if that fits, or else with the cells that it can jump to.
void MazeBoard::lookAt(Cell cell) {
    const int board = model_.maze().shape().boardOf(cell);
    const QRectF frame = atlas().frameOf(atlas().whole(board));
    const QRectF own = atlas().cellRect(cell) + (QMarginsF() + Atlas::cellSide);
    const QSizeF room = camera_.visibleArea().size();
    const bool fits = frame.width() <= room.width() && frame.height() <= room.height();
    const QRectF reach = own + (QMarginsF() + model_.maze().number(cell) * Atlas::cellSide);
    camera_.reveal(fits ? frame : reach & frame, own & frame, services_.motion(150));
}

const QPixmap& MazeBoard::figures() {
    const QSize pixels = size() * devicePixelRatio();
    if (figures_.size() == pixels && figuresTransform_ == camera_.transform()) {
        return figures_;
    }
    figures_ = blankPixmap(size(), devicePixelRatio());
    figuresTransform_ = camera_.transform();
    QPainter painter(&figures_);
    painter.setTransform(figuresTransform_);
    MazePainter parts(painter, model_.maze(), themeInks(), atlas());
    const QRectF area = figuresTransform_.inverted().mapRect(QRectF(rect()));
    parts.paintLayerRules();
    for (const Patch& patch : parts.atlas().boardsIn(area)) {
        // About 13 pixels, as far as there is room.
        parts.paintLabels(patch, std::clamp(qRound(13 / figuresTransform_.m11()), 7, 17));
    }
    for (const Patch& patch : parts.atlas().patchesIn(area)) {
        parts.paintContents(patch);
    }
    return figures_;
}

void MazeBoard::paintEvent(QPaintEvent* event) {
    BoardCard::paintEvent(event);
    QPainter painter(this);
    painter.setClipRect(rect() - (QMargins() + 4));
    painter.setTransform(camera_.transform());
    PlayPainter layers(painter, model_);
    layers.paintBeneath(camera_.transform().inverted().mapRect(QRectF(rect())));
    painter.resetTransform();
    painter.drawPixmap(0, 0, figures());
    painter.setTransform(camera_.transform());
    layers.paintAbove(!isTravelling() && services_.preferences.get(showLandings));
    layers.paintToken(tokenCentre(), !isTravelling());
}

void MazeBoard::resizeEvent(QResizeEvent* event) {
    BoardCard::resizeEvent(event);
    const QRectF room = QRectF(rect()) - QMarginsF(gap::small, gap::small, gap::medium, gap::small);
    model_.setRoom(room.size());
    camera_.setViewport(room, atlas().centre(model_.focus()));
}

void MazeBoard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::LanguageChange) {
        figures_ = {};
        update();
    }
    BoardCard::changeEvent(event);
}

std::optional<Cell> MazeBoard::cellAt(QPointF point) const {
    return atlas().cellAt(camera_.transform().inverted().map(point));
}

void MazeBoard::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::RightButton) {
        grip_ = event->position();
    } else if (const std::optional<Cell> cell = cellAt(event->position())) {
        model_.cycleMark(*cell);
    }
}

void MazeBoard::mouseDoubleClickEvent(QMouseEvent* event) {
    // A second click on a cell just landed on would take its passage unasked.
    if (event->button() == Qt::RightButton || cellAt(event->position()) != model_.token()) {
        mousePressEvent(event);
    }
}

void MazeBoard::mouseMoveEvent(QMouseEvent* event) {
    if (grip_ && !camera_.showsAll()) {
        dragging_ |=
            (event->position() - *grip_).manhattanLength() >= QApplication::startDragDistance();
    }
    if (dragging_) {
        camera_.panBy(event->position() - *std::exchange(grip_, event->position()));
    } else {
        model_.point(cellAt(event->position()));
    }
    const bool choosable =
        model_.pointed() &&
        (std::ranges::count(model_.candidates(), *model_.pointed()) > 0 ||
         (model_.isPlayable() && model_.exploration().isReached(*model_.pointed())));
    setCursor(dragging_   ? Qt::ClosedHandCursor
              : choosable ? Qt::PointingHandCursor
                          : Qt::ArrowCursor);
}

void MazeBoard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton) {
        return;
    }
    const std::optional<QPointF> pressed = std::exchange(grip_, std::nullopt);
    const bool clicked =
        !std::exchange(dragging_, false) && pressed && event->button() == Qt::LeftButton;
    unsetCursor();
    if (const std::optional<Cell> cell = clicked ? cellAt(*pressed) : std::nullopt) {
        model_.choose(*cell);
    }
}

void MazeBoard::wheelEvent(QWheelEvent* event) {
    // A touchpad scrolls, as it does everywhere else.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier)) {
        camera_.panBy(event->pixelDelta());
    } else {
        camera_.zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
    }
}

void MazeBoard::leaveEvent(QEvent* /*event*/) {
    model_.point(std::nullopt);
}

} // namespace puzzlebox::ui::maze
