#include "ui/replay/review_graph.h"

#include "ui/replay/grades.h"
#include "ui/theme/blank_pixmap.h"
#include "ui/theme/icons.h"
#include "ui/theme/ticks.h"
#include "ui/theme/watch.h"

#include <QMouseEvent>
#include <QPainter>

namespace puzzlebox::ui {

ReviewGraph::ReviewGraph(const Review& review, ReplayController& replay,
                         std::function<QColor(int)> splitColour)
    : review_(review), replay_(replay), splitColour_(std::move(splitColour)) {
    connect(&replay, &Position::clockChanged, this, qOverload<>(&QWidget::update));
    setObjectName("graph");
    setMinimumHeight(48);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::PointingHandCursor);
    withTheme(this, [this] { redraw(); });
    withLanguage(this, [this] {
        setAccessibleName(tr("Graph of the game"));
        redraw();
    });
}

void ReviewGraph::redraw() {
    picture_ = {};
    update();
}

void ReviewGraph::setShowsPhases(bool phases) {
    showsPhases_ = phases;
    redraw();
}

QRectF ReviewGraph::plotArea() const {
    return QRectF(rect()).adjusted(axisMargins.left(), 7, -axisMargins.right(), -7);
}

double ReviewGraph::xOf(int frame) const {
    return plotArea().left() + plotArea().width() * replay_.shareAt(frame);
}

void ReviewGraph::paintCurve(QPainter& painter) const {
    const QRectF area = plotArea();
    double low = noValue;
    double high = 0;
    for (const double value : review_.graph) {
        low = std::fmin(low, value);
        high = std::fmax(high, value);
    }
    // A trifle must not look like a cliff.
    low = hasValue(low) ? std::min(low, 0.9 * high) : 0;
    const std::vector<double> ticks =
        roundTicks(review_.graphUnit, low, high, area.height() < 60 ? 1 : 3);
    const auto yOf = [&](double value) {
        return area.bottom() -
               area.height() * (value - ticks.front()) / (ticks.back() - ticks.front());
    };
    painter.setFont(sizedFont(12));
    for (const double tick : ticks) {
        const int y = qRound(yOf(tick));
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme().line);
        painter.setPen(theme().muted);
        painter.drawText(QRectF(0, y - 10, area.left() - gap::small, 20),
                         Qt::AlignRight | Qt::AlignVCenter, tickText(review_.graphUnit, tick));
    }

    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<std::pair<QPointF, Grade>> marks;
    marks.reserve(review_.moments.size());
    for (const KeyMoment& moment : review_.moments) {
        const bool wholeGame = moment.from == 0 && moment.to >= replay_.played().lastFrame();
        if (wholeGame) {
            continue;
        }
        const QColor colour = theme()[toneOf(moment.grade)];
        const QRectF band(xOf(moment.from), 2, std::max(xOf(moment.to) - xOf(moment.from), 4.0),
                          height() - 4);
        painter.setPen(Qt::NoPen);
        painter.setBrush(translucent(colour, 0.18));
        painter.drawRoundedRect(band, 3, 3);
        marks.emplace_back(QPointF(band.center().x(), 11), moment.grade);
    }
    // Segment by segment: one wide path through thousands of points is far slower to stroke.
    painter.setPen(QPen(theme().accent, 2, Qt::SolidLine, Qt::RoundCap));
    std::optional<QPointF> previous;
    for (int frame = 0; frame < std::ssize(review_.graph); ++frame) {
        if (hasValue(review_.graph[frame])) {
            const QPointF point(xOf(frame), yOf(review_.graph[frame]));
            painter.drawLine(std::exchange(previous, point).value_or(point), point);
        }
    }
    // The same marks as in the list of moments, so that colour is not needed.
    for (const auto& [centre, grade] : marks) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().card);
        painter.drawEllipse(centre, 8, 8);
        paintIcon(painter, iconOf(grade), squareAround(centre, 14), theme()[toneOf(grade)]);
    }
}

void ReviewGraph::paintPhases(QPainter& painter) const {
    const QRectF area = plotArea();
    const auto between = [&](int from, int to) {
        return QRectF(xOf(from), area.top(), xOf(to) - xOf(from), area.height());
    };
    painter.setFont(sizedFont(12));
    for (const Pause& pause : review_.pauses) {
        painter.fillRect(between(pause.frame, pause.frame + 1).adjusted(0, 20, 0, 0),
                         QBrush(theme().muted, Qt::BDiagPattern));
    }
    int from = 0;
    for (const Split& split : review_.splits) {
        const QRectF band =
            between(std::exchange(from, split.frame), split.frame).adjusted(0, 0, -2, 0);
        painter.fillRect(band, translucent(splitColour_(split.colour), 0.25));
        painter.setPen(theme().text);
        painter.drawText(band.adjusted(4, 1, 0, 0),
                         painter.fontMetrics().elidedText(split.label.text(), Qt::ElideRight,
                                                          qRound(band.width()) - 4));
    }
    // One tick a move, so that the rhythm shows.
    for (int frame = 1; frame <= replay_.played().lastFrame(); ++frame) {
        painter.fillRect(QRectF(xOf(frame), area.bottom() - 10, 1, 10), theme().muted);
    }
}

void ReviewGraph::paintEvent(QPaintEvent* /*event*/) {
    if (picture_.size() != size() * devicePixelRatio()) {
        picture_ = blankPixmap(size(), devicePixelRatio());
        picture_.fill(theme().card);
        QPainter painter(&picture_);
        showsPhases_ ? paintPhases(painter) : paintCurve(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    painter.fillRect(
        QRectF(plotArea().left() + plotArea().width() * replay_.share() - 1, 0, 2, height()),
        theme().text);
}

void ReviewGraph::mousePressEvent(QMouseEvent* event) {
    replay_.seekShare(
        std::clamp((event->position().x() - plotArea().left()) / plotArea().width(), 0.0, 1.0));
}

void ReviewGraph::mouseMoveEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

} // namespace puzzlebox::ui
