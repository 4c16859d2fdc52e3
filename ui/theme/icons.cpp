#include "ui/theme/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QWidget>

#include <functional>

namespace puzzlebox::ui {
namespace {

QPixmap tinted(const QString& name, int side, const QColor& colour) {
    return tintedPicture(":/icons/" + name + ".svg", side, colour);
}

class IconView final : public QWidget {
public:
    IconView(QString name, Tone tone) : name_(std::move(name)), tone_(tone) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintIcon(painter, name_, rect(), theme()[tone_]);
    }

private:
    QString name_;
    Tone tone_;
};

class ThemedIcon final : public QIconEngine {
public:
    ThemedIcon(QString name, std::function<QColor()> colour)
        : name_(std::move(name)), colour_(std::move(colour)) {}

    QIconEngine* clone() const override { return new ThemedIcon(name_, colour_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        return tinted(name_, std::min(size.width(), size.height()), colourFor(mode, state));
    }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State state) override {
        paintIcon(*painter, name_, box, colourFor(mode, state));
    }

private:
    QColor colourFor(QIcon::Mode mode, QIcon::State state) const {
        const QColor colour = state == QIcon::On ? theme().accent : colour_();
        return mode == QIcon::Disabled ? translucent(colour, 0.35) : colour;
    }

    QString name_;
    std::function<QColor()> colour_;
};

} // namespace

QPixmap tintedPicture(const QString& path, int side, const QColor& colour) {
    const QString key = QString("%1 %2 %3").arg(path).arg(side).arg(colour.rgba());
    QPixmap pixmap;
    QFile file(path);
    if (!QPixmapCache::find(key, &pixmap) && side > 0 && file.open(QIODevice::ReadOnly)) {
        pixmap = QPixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setOpacity(colour.alphaF());
        QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1()))
            .render(&painter);
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

QWidget* makeIconView(const QString& name, Tone tone, int side) {
    auto* view = new IconView(name, tone);
    view->setFixedSize(side, side);
    return view;
}

QIcon icon(const QString& name, Tone tone) {
    return QIcon(new ThemedIcon(name, [tone] { return theme()[tone]; }));
}

QIcon iconOnAccent(const QString& name) {
    return QIcon(new ThemedIcon(name, [] { return readableOn(theme().accent); }));
}

QIcon applicationIcon() {
    QIcon picture;
    for (const int side : {16, 32, 64, 128}) {
        picture.addPixmap(tinted("puzzlebox", side, Qt::black));
    }
    return picture;
}

void paintIcon(QPainter& painter, const QString& name, const QRectF& box, const QColor& colour) {
    const double scale = painter.device()->devicePixelRatio();
    QPixmap pixmap = tinted(name, qRound(std::min(box.width(), box.height()) * scale), colour);
    pixmap.setDevicePixelRatio(scale);
    painter.drawPixmap(squareAround(box.center(), pixmap.width() / scale).topLeft(), pixmap);
}

QRectF squareAround(QPointF centre, double side) {
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

} // namespace puzzlebox::ui
