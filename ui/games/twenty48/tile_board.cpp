#include "ui/games/twenty48/tile_board.h"

#include "core/games/twenty48/coach/coach.h"
#include "ui/games/twenty48/value_badges.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace puzzlebox::ui::twenty48 {
namespace {

constexpr int moveDuration = 150;
/// The share of it in which tiles slide. Then merged tiles swell, and the new one grows.
constexpr double slidingShare = 0.5;
/// Moves that come faster than this would only flicker if they were animated.
constexpr int shortestAnimatedPace = 25;
constexpr double swipeLength = 28;

} // namespace

TileBoard::TileBoard(Services& services, const Position& position)
    : BoardCard(Twenty48::info().title), services_(services), position_(position) {
    motion_.setStartValue(0.0);
    motion_.setEndValue(1.0);
    connect(&motion_, &QVariantAnimation::valueChanged, this,
            [this] { update(tray().bounds().toAlignedRect()); });
    connect(&position, &Position::changed, this, &TileBoard::followPosition);
    connect(&position, &Position::highlightChanged, this, [this] { update(); });
    sinceChange_.start();
    followPosition();
}

Tray TileBoard::tray() const {
    return Tray(rect().marginsRemoved(QMargins() + gap::large));
}

void TileBoard::followPosition() {
    update();
    const Twenty48::Puzzle& puzzle = gameOf(position_).puzzle();
    const Twenty48::State& state = gameOf(position_).state(position_.frame());
    if (state == shown_) {
        return;
    }
    const bool oneMoveOn = Twenty48::apply(puzzle, shown_, state.lastMove) == state;
    const bool hurried = sinceChange_.restart() < shortestAnimatedPace;
    previous_ = std::exchange(shown_, state).board;
    motion_.stop();
    if (const int duration = services_.motion(moveDuration);
        duration > 0 && oneMoveOn && !hurried) {
        motion_.setDuration(duration);
        motion_.start();
        // The first picture already shows the tiles on their way.
        motion_.setCurrentTime(duration / 15);
    }
}

void TileBoard::paintEvent(QPaintEvent* event) {
    BoardCard::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    tray().paintEmpty(painter);
    const double share = motion_.currentValue().toDouble();
    if (!isAnimating()) {
        tray().paintTiles(painter, shown_.board);
    } else if (share < slidingShare) {
        paintSliding(painter, share / slidingShare);
    } else {
        paintSettling(painter, (share - slidingShare) / (1 - slidingShare));
    }

    paintHighlight(painter);
}

void TileBoard::paintSliding(QPainter& painter, double share) const {
    const Tray squares = tray();
    const auto destinations = slide(previous_, shown_.lastMove).destinations;
    const double travelled = QEasingCurve(QEasingCurve::OutQuad).valueForProgress(share);
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        if (const int rank = previous_.ranks[cell]; rank != 0) {
            const QLineF way(squares.square(cell).center(),
                             squares.square(destinations[cell]).center());
            squares.paintTile(painter, way.pointAt(travelled), rank);
        }
    }
}

void TileBoard::paintSettling(QPainter& painter, double share) const {
    const Tray squares = tray();
    const auto destinations = slide(previous_, shown_.lastMove).destinations;
    std::array<int, Board::cellCount> arrivals{};
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        arrivals[destinations[cell]] += previous_.ranks[cell] != 0 ? 1 : 0;
    }
    // By how many tiles arrived: a new one, one that only slid, a merged one.
    const std::array scales{0.3 + 0.7 * share, 1.0, 1 + 0.16 * std::sin(std::numbers::pi * share)};
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        if (const int rank = shown_.board.ranks[cell]; rank != 0) {
            squares.paintTile(painter, squares.square(cell).center(), rank, scales[arrivals[cell]]);
        }
    }
}

void TileBoard::paintHighlight(QPainter& painter) const {
    const Tray squares = tray();
    const Highlight& highlight = position_.highlight();
    painter.setBrush(Qt::NoBrush);
    for (const int cell : highlight.evidence) {
        for (const QPen& pen :
             {QPen(theme().card, 9),
              QPen(isExercise(position_.session().record().origin) ? theme().accent : theme().bad,
                   4)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(squares.square(cell), squares.cornerRadius(),
                                    squares.cornerRadius());
        }
    }
    if (highlight.target) {
        // A search takes less time than the painting, and gives the values that the coach saw.
        paintValueBadges(painter, engineFor(gameOf(position_).puzzle()).evaluate(shown_.board),
                         squares.bounds(), rect().marginsRemoved(QMargins() + gap::small));
    }
}

void TileBoard::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        swipeStart_ = event->position();
    }
}

void TileBoard::mouseMoveEvent(QMouseEvent* event) {
    const QPointF drag = event->position() - swipeStart_.value_or(event->position());
    if (std::hypot(drag.x(), drag.y()) < swipeLength) {
        return;
    }
    swipeStart_.reset();
    if (std::abs(drag.x()) > std::abs(drag.y())) {
        emit swiped(drag.x() < 0 ? Direction::Left : Direction::Right);
    } else {
        emit swiped(drag.y() < 0 ? Direction::Up : Direction::Down);
    }
}

void TileBoard::mouseReleaseEvent(QMouseEvent* event) {
    // A quick flick may report no move before its release.
    mouseMoveEvent(event);
    swipeStart_.reset();
}

} // namespace puzzlebox::ui::twenty48
