#include "ui/games/tower/board/tower_board.h"

#include "core/games/tower/world/walk.h"
#include "core/games/tower/world/wording.h"
#include "ui/games/tower/board/forecast.h"

#include <QFontMetricsF>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace puzzlebox::ui::tower {
namespace {

constexpr int longestTrail = 60;

/// The floor is dark in either theme.
const Theme& onFloor() {
    return darkTheme();
}

void outline(QPainter& painter, const QRectF& box, const QColor& colour, double width,
             Qt::PenStyle style = Qt::SolidLine) {
    painter.setPen(QPen(colour, width, style));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box, 5, 5);
}

} // namespace

TowerBoard::TowerBoard(const Services& services, Scene& scene, QWidget* column, bool playable)
    : BoardCard(PHRASE("tower", "Tower floor")),
      services_(services),
      scene_(scene),
      column_(column),

      playable_(playable) {
    setMouseTracking(true);
    body()->setContentsMargins(QMargins() + gap::medium);
    body()->addLayout(makeRow({column, stretch}, gap::medium));
    for (QVariantAnimation* animation : {&walk_, &rise_}) {
        animation->setStartValue(0.0);
        animation->setEndValue(1.0);
        connect(animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    }
    connect(&scene, &Scene::towerChanged, this, [this] { shownFrame_ = -1; });
    connect(&scene, &Scene::changed, this, &TowerBoard::followScene);
    shownFrame_ = scene.position().frame();
}

FloorGrid TowerBoard::grid() const {
    QRectF area = QRectF(rect()).marginsRemoved(QMarginsF() + gap::medium);
    area.setLeft(column_->geometry().right() + gap::medium);
    return {area, devicePixelRatio()};
}

void TowerBoard::followPointer() {
    const bool pointing = playable_ && hoveredCell_ && !scene_.position().session().isOver();
    decision_ = pointing ? decisionAt(scene_.tower(), scene_.state(),
                                      placeAt(scene_.shownFloor(), *hoveredCell_),
                                      choresIn(services_.preferences))
                         : std::nullopt;
    update();
}

void TowerBoard::setAiming(bool aiming) {
    aiming_ = aiming;
    update();
}

void TowerBoard::followScene() {
    followPointer();
    const int frame = scene_.position().frame();
    const int from = std::exchange(shownFrame_, frame);
    if (from == frame) {
        return;
    }
    const State& now = scene_.state();
    aiming_ = false;
    walk_.stop();
    trail_.clear();
    // Only moves are animated; undo and seeking jump.
    if (from < 0 || from > frame || now.moves - scene_.game().state(from).moves != frame - from) {
        rise_.stop();
        return;
    }
    for (int each = frame; each >= std::max(from, frame - longestTrail); --each) {
        const int place = scene_.game().state(each).place;
        if (!trail_.empty() &&
            (floorOf(place) != now.floor() || stepsBetween(place, trail_.front()) > 1)) {
            break;
        }
        trail_.insert(trail_.begin(), place);
    }
    walk_.setDuration(services_.motion(trail_.size() > 2 ? 150 : 80));
    walk_.start();

    const Hero& before = scene_.game().state(from).hero;
    const Stats gain{now.hero.hp - before.hp, now.hero.atk - before.atk, now.hero.def - before.def,
                     now.hero.mdef - before.mdef};
    if (gain != Stats()) {
        news_ = gain.hp < 0 ? Message("−" + std::to_string(-gain.hp)) : wordsFor(gain);
        newsTone_ = gain.hp < 0 ? Tone::Bad : Tone::Good;
        rise_.stop();
        rise_.setDuration(services_.motion(900));
        rise_.start();
    }
}

std::optional<int> TowerBoard::placeUnder(QPointF point) const {
    const std::optional<int> cell = grid().cellUnder(point);
    return cell ? std::optional(placeAt(scene_.shownFloor(), *cell)) : std::nullopt;
}

Message TowerBoard::wordsAt(int place) const {
    const Tower& tower = scene_.tower();
    const Tile tile = tileAt(tower, scene_.state(), place);
    if (tile.kind == Tile::Kind::Monster) {
        return monsterWords(scene_.state().hero, tower.monsters[tile.index]);
    }
    const Stats gain =
        tile.kind == Tile::Kind::Pickup ? tower.gain(tile.item(), floorOf(place)) : Stats();
    return Message::joined({nameOf(tower, tile), wordsFor(gain)}, "\n");
}

bool TowerBoard::event(QEvent* event) {
    if (event->type() == QEvent::Show) {
        emit shown();
    }
    if (event->type() != QEvent::ToolTip) {
        return BoardCard::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<int> place = placeUnder(help->pos());
    QToolTip::showText(help->globalPos(),
                       tooltipOf(place && !decision_ ? wordsAt(*place) : Message()), this,
                       grid().box(place.value_or(0)).toRect());
    return true;
}

void TowerBoard::paintEvent(QPaintEvent* event) {
    BoardCard::paintEvent(event);
    QPainter painter(this);
    paintFloor(painter, grid(), scene_.tower(), scene_.state(), scene_.shownFloor());
    paintFog(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintDecision(painter);
    paintMarks(painter);
    paintDamage(painter);
    if (scene_.shownFloor() == scene_.state().floor()) {
        paintHero(painter);
    }
    painter.setOpacity(1);
    painter.setFont(sizedFont(14, QFont::Bold));
    const Message title = Message::joined(
        {{PHRASE("tower", "Floor %1"), scene_.shownFloor() + 1},
         nameOf(scene_.tower().floors[scene_.shownFloor()].zone),
         scene_.shownFloor() == scene_.state().floor()
             ? Message()
             : Message(PHRASE("tower", "you are on floor %1"), scene_.state().floor() + 1)});
    paintTag(painter, ' ' + title.text() + ' ', grid().whole().translated(0, 3), Qt::AlignTop,
             onFloor().text);
    paintDecisionWords(painter);
}

void TowerBoard::paintDamage(QPainter& painter) const {
    const FloorGrid cells = grid();
    painter.setFont(sizedFont(std::max(qRound(cells.cellSide() * 0.27), 11), QFont::Bold));
    for (int cell = 0; cell < cellCount; ++cell) {
        const Tile tile =
            tileAt(scene_.tower(), scene_.state(), placeAt(scene_.shownFloor(), cell));
        if (tile.kind == Tile::Kind::Monster) {
            const Monster& monster = scene_.tower().monsters[tile.index];
            // A level introduces them.
            if (scene_.game().record().origin == Origin::Level && !monster.specials.isEmpty()) {
                paintTag(painter, wordsFor(monster.specials).text(),
                         cells.box(cell).translated(0, -cells.cellSide()), Qt::AlignBottom,
                         onFloor().text);
            }
            if (tile.index == scene_.tower().boss()) {
                paintTag(painter, tr("Boss"), cells.box(cell).translated(0, -6), Qt::AlignTop,
                         onFloor().warning);
            }
            const Forecast forecast(scene_.state().hero, monster);
            paintTag(painter, forecast.markedDamage().text(), cells.box(cell).translated(0, 3),
                     Qt::AlignBottom, onFloor()[forecast.tone]);
        }
    }
}

/// What is out of reach is dimmed, so that the choices stand out.
void TowerBoard::paintFog(QPainter& painter) const {
    const FloorGrid cells = grid();
    for (int cell = 0; playable_ && !scene_.state().won && cell < cellCount; ++cell) {
        if (!scene_.inReach()[placeAt(scene_.shownFloor(), cell)]) {
            painter.fillRect(cells.box(cell), QColor(0, 0, 0, 85));
        }
    }
}

void TowerBoard::paintDecision(QPainter& painter) const {
    if (!decision_) {
        return;
    }
    const FloorGrid cells = grid();
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(Qt::white, 0.55));
    for (const int place : decision_->path) {
        if (floorOf(place) == scene_.shownFloor()) {
            painter.drawEllipse(cells.box(place).center(), 3, 3);
        }
    }
    for (const int place : decision_->beyond.places) {
        if (floorOf(place) == scene_.shownFloor()) {
            painter.fillRect(cells.box(place), translucent(onFloor().good, 0.25));
        }
    }
    outline(painter, cells.box(*hoveredCell_),
            decision_->refusal.isEmpty() ? QColor(Qt::white) : onFloor().bad, 2.5);
}

void TowerBoard::paintDecisionWords(QPainter& painter) const {
    if (!decision_) {
        return;
    }
    const QString text =
        decisionWords(scene_.tower(), placeAt(scene_.shownFloor(), *hoveredCell_), *decision_)
            .text();
    const QRectF floor = grid().whole() - (QMarginsF() + gap::small);
    // At the edge that is further from the pointer.
    const int flags =
        Qt::TextWordWrap |
        static_cast<int>(Qt::AlignHCenter |
                         (rowOf(*hoveredCell_) > side - 4 ? Qt::AlignTop : Qt::AlignBottom));
    painter.setFont(sizedFont(14));
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(onFloor().page, 0.94));
    painter.drawRoundedRect(QFontMetricsF(painter.font()).boundingRect(floor, flags, text) +
                                QMarginsF(8, 4, 8, 4),
                            6, 6);
    painter.setPen(onFloor().text);
    painter.drawText(floor, flags, text);
}

void TowerBoard::paintMarks(QPainter& painter) const {
    const FloorGrid cells = grid();
    const Tower& tower = scene_.tower();
    const State& state = scene_.state();
    const auto isShown = [this](int place) { return floorOf(place) == scene_.shownFloor(); };

    for (const Direction direction : directions) {
        const int next = beside(state.place, direction).value_or(state.place);
        if (aiming_ && isShown(next) && tileAt(tower, state, next).kind == Tile::Kind::Wall) {
            paintThing(painter, tower, Tile::pickup(Item::Pickaxe), cells.box(next));
        }
    }
    if (const int target = opposite(state.place);
        isShown(target) && after(tower, state, Move::flyer())) {
        painter.setOpacity(0.25);
        paintThing(painter, tower, Tile::pickup(Item::Flyer), cells.box(target));
        painter.setOpacity(1);
    }
    const Highlight& highlight = scene_.position().highlight();
    for (const int place : highlight.evidence) {
        if (isShown(place)) {
            outline(painter, cells.box(place), onFloor().good, 3, Qt::DotLine);
        }
    }
    if (highlight.target && isShown(*highlight.target)) {
        const QRectF ring = cells.box(*highlight.target).marginsAdded(QMarginsF() + 2);
        outline(painter, ring, onFloor().page, 7);
        outline(painter, ring, Qt::white, 3.5);
    }
}

void TowerBoard::paintHero(QPainter& painter) const {
    const FloorGrid cells = grid();
    QRectF box = cells.box(scene_.state().place);
    if (walk_.state() == QAbstractAnimation::Running && trail_.size() > 1) {
        const double along =
            walk_.currentValue().toDouble() * static_cast<double>(trail_.size() - 1);
        const int index = std::min(static_cast<int>(along), static_cast<int>(trail_.size()) - 2);
        const QPointF from = cells.box(trail_[index]).topLeft();
        box.moveTopLeft(from + (cells.box(trail_[index + 1]).topLeft() - from) * (along - index));
    }
    QRadialGradient glow(box.center(), box.width());
    glow.setColorAt(0, QColor(255, 226, 150, 90));
    glow.setColorAt(1, QColor(255, 226, 150, 0));
    painter.fillRect(box.marginsAdded(QMarginsF() + box.width() / 2), glow);
    paintSprite(painter, "hero", box);

    if (rise_.state() == QAbstractAnimation::Running) {
        const double share = rise_.currentValue().toDouble();
        painter.setOpacity(std::min(1.0, 3 * (1 - share)));
        painter.setFont(sizedFont(15, QFont::Bold));
        paintTag(painter, news_.text(), box.translated(0, -box.height() * (0.3 + 0.4 * share)),
                 Qt::AlignTop, onFloor()[newsTone_]);
    }
}

void TowerBoard::keyPressEvent(QKeyEvent* event) {
    keyRepeats_ = event->isAutoRepeat();
    BoardCard::keyPressEvent(event);
}

void TowerBoard::mousePressEvent(QMouseEvent* event) {
    const std::optional<int> place = placeUnder(event->position());
    if (!playable_ || !place || event->button() != Qt::LeftButton) {
        return;
    }
    // The first half of a double click may have taken stairs, and put something else under the
    // pointer.
    const std::pair met(*place, tileAt(scene_.tower(), scene_.state(), *place));
    const bool harmless = std::exchange(lastClick_, met) == met;
    if (harmless || event->type() != QEvent::MouseButtonDblClick) {
        emit clicked(*place);
    }
}

void TowerBoard::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<int> cell = grid().cellUnder(event->position());
    if (std::exchange(hoveredCell_, cell) != cell) {
        followPointer();
    }
}

void TowerBoard::leaveEvent(QEvent* /*event*/) {
    hoveredCell_.reset();
    followPointer();
}

} // namespace puzzlebox::ui::tower
