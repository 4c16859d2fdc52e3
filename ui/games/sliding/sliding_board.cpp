#include "ui/games/sliding/sliding_board.h"

#include "core/games/sliding/board/grids_colours.h"
#include "core/games/sliding/rules/rules.h"
#include "core/model/playthrough.h"
#include "ui/theme/blank_pixmap.h"
#include "ui/theme/paint_word.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QWindow>

namespace puzzlebox::ui::sliding {
namespace {

using puzzlebox::sliding::Sliding;

QCursor ringCursor(double scale) {
    constexpr int side = 48;
    QPixmap picture = blankPixmap(QSizeF(side, side), scale);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    // Light within dark, so that it shows on any tile.
    for (const QPen& pen : {QPen(darkTheme().page, 7), QPen(Qt::white, 3)}) {
        painter.setPen(pen);
        painter.drawEllipse(QPointF(side, side) / 2, 19, 19);
        painter.drawEllipse(QPointF(side, side) / 2, 1.5, 1.5);
    }
    painter.end();
    return QCursor(picture, side / 2, side / 2);
}

} // namespace

SlidingBoard::SlidingBoard(Services& services, const Position& position, bool playable)
    : BoardCard(Sliding::info().title),
      services_(services),
      position_(position),
      playable_(playable),
      appearance_(appearanceInUse(services.preferences)) {
    setAttribute(Qt::WA_AcceptTouchEvents, playable);
    motion_.setStartValue(0.0);
    motion_.setEndValue(1.0);
    motion_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&motion_, &QVariantAnimation::valueChanged, this, [this] { update(moving_); });
    connect(&position, &Position::sessionChanged, this, [this] { to_.clear(); });
    connect(&position, &Position::changed, this, &SlidingBoard::followPosition);
    connect(&position, &Position::highlightChanged, this, &SlidingBoard::followPosition);
    connect(&services.preferences, &Preferences::changed, this, &SlidingBoard::applyPreferences);
    applyPreferences();
    followPosition();
}

void SlidingBoard::applyPreferences() {
    input_ = playable_ ? services_.preferences.get(inputPreference) : InputMode::Keyboard;
    if (input_ == InputMode::Hover && isExercise(position_.session().record().origin)) {
        // A pointer on its way to a button would make wrong moves.
        input_ = InputMode::Click;
    }
    const bool large = playable_ && services_.preferences.get(largeCursor);
    setCursor(large ? ringCursor(devicePixelRatio()) : Qt::ArrowCursor);
}

const Board& SlidingBoard::tiles() const {
    return Playthrough<Sliding>::of(position_.session()).state(position_.frame()).board;
}

TileGrid SlidingBoard::grid() const {
    return {tiles(), rect().marginsRemoved(QMargins() + gap::large)};
}

void SlidingBoard::setAppearance(const Appearance& appearance) {
    appearance_ = appearance;
    update();
}

bool SlidingBoard::hidesTiles() const {
    const Session& session = position_.session();
    return playable_ && Playthrough<Sliding>::of(session).puzzle().blind && session.hasMoves() &&
           !session.isOver();
}

QPointF SlidingBoard::shownPlace(Tile tile) const {
    const bool running = motion_.state() == QAbstractAnimation::Running;
    return from_[tile] +
           (to_[tile] - from_[tile]) * (running ? motion_.currentValue().toDouble() : 1);
}

void SlidingBoard::followPosition() {
    const Board& board = tiles();
    const TileGrid squares = grid();
    const int leap = std::abs(position_.frame() - std::exchange(shownFrame_, position_.frame()));
    const int duration = to_.empty() || leap > Board::longestSide ? 0 : services_.motion(90);
    const bool highlight = position_.highlight() != Highlight{};
    const bool hidden = hidesTiles();
    if (to_.empty() || shownHighlight_ || highlight || shownHidden_ != hidden) {
        update();
    }
    shownHighlight_ = highlight;
    shownHidden_ = hidden;

    from_.resize(board.cellCount());
    to_.resize(board.cellCount());
    moving_ = {};
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        const Tile tile = board[cell];
        from_[tile] = shownPlace(tile);
        to_[tile] = squares.placeOf(cell);
        if (tile != 0 && from_[tile] != to_[tile]) {
            moving_ +=
                (squares.squareAt(from_[tile]) | squares.squareAt(to_[tile])).toAlignedRect();
        }
    }
    update(moving_);
    motion_.stop();
    if (duration > 0) {
        motion_.setDuration(duration);
        motion_.start();
        // The first picture already shows the tile on its way.
        motion_.setCurrentTime(duration / 6);
    }
}

void SlidingBoard::paintBlank(QPainter& painter) const {
    if (!appearance_.blank) {
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(*appearance_.blank);
    const TileGrid squares = grid();
    for (int tile = 0; tile < std::ssize(to_); ++tile) {
        // A place is still blank while its tile is on the way.
        if (tile == 0 || shownPlace(tile) != to_[tile]) {
            paintTileShape(painter, squares.squareAt(to_[tile]), appearance_);
        }
    }
}

void SlidingBoard::paintEvent(QPaintEvent* event) {
    BoardCard::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Board& board = tiles();
    const TileGrid squares = grid();
    const Highlight& marks = position_.highlight();
    const bool byGrids = appearance_.byGrids || marks.area.size() > marks.evidence.size();
    paintBlank(painter);
    for (int tile = 1; tile < board.cellCount(); ++tile) {
        const QRectF square = squares.squareAt(shownPlace(tile));
        if (!event->region().intersects(square.toAlignedRect())) {
            continue;
        }
        // In an exercise, the tiles that do not matter stand back.
        const int cell = qRound(to_[tile].y() * board.width() + to_[tile].x());
        const bool matters = marks.evidence.empty() ||
                             std::ranges::count(marks.evidence, cell) > 0 ||
                             std::ranges::count(marks.cleared, cell) > 0;
        painter.setOpacity(matters ? 1 : 0.35);
        if (shownHidden_) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(mixed(theme().line, theme().muted, 0.35));
            paintTileShape(painter, square, appearance_);
        } else {
            paintTile(painter, square, appearance_,
                      byGrids ? puzzlebox::sliding::gridsColour(board, tile) : board.layerOf(tile),
                      tile);
        }
    }
    painter.setOpacity(1);
    paintHighlight(painter);
}

void SlidingBoard::paintHighlight(QPainter& painter) const {
    const Highlight& marks = position_.highlight();
    const TileGrid squares = grid();
    const auto squareOf = [&](int cell) { return squares.squareAt(squares.placeOf(cell)); };
    const auto ring = [&](int cell, const QColor& colour, Qt::PenStyle style) {
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(theme().card, 9), QPen(colour, 4, style)}) {
            painter.setPen(pen);
            paintTileShape(painter, squareOf(cell), appearance_);
        }
    };
    // Where the tiles of an exercise belong. Without a tile for each place, it is a half to fill.
    const bool numbered = marks.area.size() == marks.evidence.size();
    for (const int cell : marks.area) {
        ring(cell, theme().accent, Qt::DotLine);
        if (const double side = std::clamp(squareOf(cell).width() * 0.3, 16.0, 36.0); numbered) {
            const QRectF badge(squareOf(cell).topLeft(), QSizeF(side, side));
            painter.setPen(QPen(theme().card, 2));
            painter.setBrush(theme().accent);
            painter.drawEllipse(badge);
            paintWord(painter, badge.center(), QString::number(cell + 1),
                      sizedFont(qRound(side * 0.55), QFont::Bold), readableOn(theme().accent));
        }
    }
    if (marks.played) {
        ring(*marks.played, theme().bad, Qt::SolidLine);
    }
    if (marks.target) {
        ring(*marks.target, theme().text, Qt::SolidLine);
    }
}

void SlidingBoard::slideTo(int cell, InputMode input) {
    if (const std::vector<Slide> run = tiles().runTo(cell); !run.empty()) {
        emit slid(run, input);
    }
}

void SlidingBoard::mousePressEvent(QMouseEvent* event) {
    const std::optional<int> cell = grid().cellAt(event->position());
    if (cell && input_ != InputMode::Keyboard && event->button() == Qt::LeftButton) {
        slideTo(*cell, input_);
    }
}

bool SlidingBoard::event(QEvent* event) {
    if (event->type() == QEvent::TouchBegin || event->type() == QEvent::TouchUpdate ||
        event->type() == QEvent::TouchEnd) {
        // Taken here, or Qt would make it a pointer that sweeps from where the last finger left.
        for (const QEventPoint& finger : static_cast<QTouchEvent*>(event)->points()) {
            followFinger(finger);
        }
        event->accept();
        return true;
    }
    return BoardCard::event(event);
}

void SlidingBoard::followFinger(const QEventPoint& finger) {
    const bool lands = finger.state() == QEventPoint::Pressed;
    if (input_ == InputMode::Keyboard || (!lands && finger.id() != fingerId_)) {
        return;
    }
    fingerId_ = finger.id();
    const QPointF last = std::exchange(finger_, finger.position());
    if (!lands) {
        for (const int cell : grid().cellsEntered(last, finger_)) {
            slideTo(cell, input_);
        }
    } else if (const std::optional<int> cell = grid().cellAt(finger_)) {
        slideTo(*cell, input_);
    }
}

void SlidingBoard::showEvent(QShowEvent* event) {
    pointer_.reset();
    window()->windowHandle()->installEventFilter(this);
    BoardCard::showEvent(event);
}

bool SlidingBoard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        const auto* move = static_cast<QMouseEvent*>(event);
        sweepTo(mapFrom(window(), move->position()), move->modifiers());
    } else if (event->type() == QEvent::Leave) {
        if (const QPoint now = QCursor::pos(); !window()->geometry().contains(now)) {
            sweepTo(mapFromGlobal(now), QGuiApplication::queryKeyboardModifiers());
        }
        pointer_.reset();
    }
    return false;
}

void SlidingBoard::sweepTo(QPointF point, Qt::KeyboardModifiers held) {
    if (input_ != InputMode::Hover || !isVisible() ||
        QApplication::activePopupWidget() != nullptr ||
        QApplication::activeModalWidget() != nullptr) {
        pointer_.reset();
        return;
    }
    // A pointer that only appears over a tile, as after Resume, has not entered it.
    const QPointF last = std::exchange(pointer_, point).value_or(point);
    if (!held.testFlag(Qt::ControlModifier)) {
        for (const int cell : grid().cellsEntered(last, point)) {
            slideTo(cell, input_);
        }
    }
}

} // namespace puzzlebox::ui::sliding
