#include "ui/games/tower/panels/floor_monsters.h"

#include "core/games/tower/world/wording.h"
#include "ui/games/tower/board/forecast.h"
#include "ui/theme/watch.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <set>

namespace puzzlebox::ui::tower {
namespace {

constexpr int lineHeight = 58;
constexpr int portrait = 40;

} // namespace

FloorMonsters::FloorMonsters(const Scene& scene) : scene_(scene) {
    setObjectName("monsters");
    withLanguage(this, [this] { setAccessibleName(tr("Monsters on this floor")); });
    connect(&scene, &Scene::changed, this, &FloorMonsters::refresh);
    refresh();
}

void FloorMonsters::refresh() {
    std::set<int> rows;
    for (int cell = 0; cell < cellCount; ++cell) {
        const Tile tile =
            tileAt(scene_.tower(), scene_.state(), placeAt(scene_.shownFloor(), cell));
        if (tile.kind == Tile::Kind::Monster) {
            rows.insert(tile.index);
        }
    }
    rows_.assign(rows.begin(), rows.end());
    setFixedHeight(std::max(lineHeight * static_cast<int>(rows_.size()), 24));
    update();
}

bool FloorMonsters::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const int line = help->y() / lineHeight; line >= 0 && line < std::ssize(rows_)) {
        const Message words =
            monsterWords(scene_.state().hero, scene_.tower().monsters[rows_[line]]);
        QToolTip::showText(help->globalPos(), tooltipOf(words), this,
                           QRect(0, line * lineHeight, width(), lineHeight));
    }
    return true;
}

void FloorMonsters::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    // Returns how much of the line the words took.
    const auto write = [&painter](const Message& words, const QRectF& line, const QFont& font,
                                  Tone tone, Qt::Alignment alignment = Qt::AlignLeft) {
        painter.setFont(font);
        painter.setPen(theme()[tone]);
        const QString text =
            painter.fontMetrics().elidedText(words.text(), Qt::ElideRight, qRound(line.width()));
        painter.drawText(line.adjusted(0, -4, 0, 4), static_cast<int>(alignment | Qt::AlignVCenter),
                         text);
        return painter.fontMetrics().horizontalAdvance(text) + 6;
    };
    const QFont small = sizedFont(12);
    if (rows_.empty()) {
        write(PHRASE("tower", "No monsters are left on this floor."), rect(), sizedFont(13),
              Tone::Muted);
    }
    int top = 0;
    for (const int row : rows_) {
        const Monster& monster = scene_.tower().monsters[row];
        const Forecast forecast(scene_.state().hero, monster);
        paintTile(painter, scene_.tower(), Tile::monster(row),
                  QRectF(0, top + 8, portrait, portrait));
        const QRectF text(portrait + gap::small, top + 2, width() - portrait - gap::small, 18);
        const int damage = write(forecast.markedDamage(), text, sizedFont(16, QFont::Bold),
                                 forecast.tone, Qt::AlignRight);
        const QRectF title = text.adjusted(0, 0, -damage, 0);
        const int name = write(nameOf(monster), title, sizedFont(14, QFont::Bold), Tone::Plain);
        write(wordsFor(monster.specials), title.adjusted(name, 0, 0, 0), small, Tone::Accent);
        write(attributeWords(monster), text.translated(0, 18), small, Tone::Muted);
        write(forecast.critical, text.translated(0, 34), small, Tone::Muted);
        top += lineHeight;
    }
}

void FloorMonsters::mousePressEvent(QMouseEvent* event) {
    if (const std::size_t line = event->pos().y() / lineHeight; line < rows_.size()) {
        emit chosen(rows_[line]);
    }
}

} // namespace puzzlebox::ui::tower
