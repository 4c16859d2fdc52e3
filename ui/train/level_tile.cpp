#include "ui/train/level_tile.h"

#include "ui/theme/blank_pixmap.h"
#include "ui/theme/watch.h"
#include "ui/train/stars.h"

#include <QKeyEvent>
#include <QPainter>

namespace puzzlebox::ui {

namespace {

constexpr int captionHeight = 22;

} // namespace

LevelTile::LevelTile(const GameUi& entry, const Level& level) : entry_(entry), level_(level) {
    setObjectName("level");
    setProperty("level", toQString(level.id));
    setFixedHeight(70 + captionHeight);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    withLanguage(this, [this] { describe(); });
    withTheme(this, [this] { picture_ = {}; });
}

void LevelTile::present(const TrainingLog& log) {
    stars_ = log.stars(level_);
    isNext_ = log.nextLevel(entry_.game) == &level_;
    describe();
    update();
}

void LevelTile::describe() {
    const Message name =
        Message::joined({Message(numberOf(entry_.game, level_)), level_.title}, " ");
    setToolTip(name.text());
    setAccessibleName(Message::joined({name, starCountWords(stars_)}).text());
}

const QPixmap& LevelTile::picture(QSize size) {
    if (picture_.size() != size * devicePixelRatioF()) {
        picture_ = blankPixmap(size, devicePixelRatio());
        QPainter painter(&picture_);
        painter.setRenderHint(QPainter::Antialiasing);
        entry_.paintThumbnail(painter, QRect({}, size),
                              *entry_.game.load(attemptAt(entry_.game, level_).value()).value());
    }
    return picture_;
}

void LevelTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect frame = rect().adjusted(2, 2, -2, -captionHeight - 2);

    painter.setPen(Qt::NoPen);
    painter.setBrushOrigin(frame.topLeft());
    painter.setBrush(picture(frame.size()));
    painter.drawRoundedRect(frame, controlRadius, controlRadius);

    if (isNext_ || underMouse()) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(theme().accent, isNext_ ? 3 : 1.5));
        painter.drawRoundedRect(frame, controlRadius, controlRadius);
    }

    const QRect caption(0, height() - captionHeight, width(), captionHeight);
    if (stars_ > 0) {
        paintStars(painter, caption.adjusted(0, 3, 0, -3), stars_);
    } else {
        painter.setFont(sizedFont(13, isNext_ ? QFont::Bold : QFont::Normal));
        painter.setPen(isNext_ ? theme().accent : theme().muted);
        painter.drawText(caption, Qt::AlignCenter,
                         isNext_ ? tr("Play next") : toQString(numberOf(entry_.game, level_)));
    }
}

void LevelTile::keyPressEvent(QKeyEvent* event) {
    if (pressedKey(*event) == QKeyCombination(Qt::Key_Return)) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace puzzlebox::ui
