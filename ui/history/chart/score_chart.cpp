#include "ui/history/chart/score_chart.h"

#include "ui/history/chart/series.h"
#include "ui/theme/ticks.h"
#include "ui/theme/watch.h"
#include "ui/widgets/layout.h"

#include <QApplication>
#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QScatterSeries>
#include <QToolTip>

namespace puzzlebox::ui {
namespace {

constexpr int pointBuckets = 300;

/// Labels the ticks that lie from `low` to `high`. A tick stands at its value plus `shift`.
void label(QCategoryAxis& axis, Unit unit, const std::vector<double>& ticks, double low,
           double high, double shift = 0) {
    for (const QString& old : axis.categoriesLabels()) {
        axis.remove(old);
    }
    axis.setRange(low, high);
    axis.setStartValue(low - 1);
    for (const double tick : ticks) {
        if (tick + shift >= low && tick + shift <= high) {
            axis.append(tickText(unit, tick), tick + shift);
        }
    }
}

void labelValues(QCategoryAxis& axis, Unit unit, double low, double high) {
    // The margin keeps the lowest and the highest point whole.
    const double margin = (high > low ? high - low : std::abs(high)) / 40;
    const std::vector<double> ticks =
        roundTicks(unit, std::max(low - margin, 0.0), high + margin, 5);
    label(axis, unit, ticks, ticks.front(), ticks.back());
}

std::pair<double, double> rangeOf(const QList<QPointF>& points) {
    if (points.isEmpty()) {
        return {0, 1};
    }
    const auto [lowest, highest] = std::ranges::minmax(points, {}, &QPointF::y);
    return {lowest.y(), highest.y()};
}

} // namespace

ScoreChart::ScoreChart(std::function<QString(int)> describe)
    : describe_(std::move(describe)),
      view_(new QChartView),
      across_(new QCategoryAxis),
      up_(new QCategoryAxis),
      otherUp_(new QCategoryAxis),
      singles_(new QScatterSeries),
      uncounted_(new QScatterSeries),
      trend_(new QLineSeries),
      bests_(new QLineSeries),
      others_(new QLineSeries),
      bars_(new QLineSeries(this)) {
    QChart* chart = view_->chart();
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({0, gap::small, 0, 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->addAxis(across_, Qt::AlignBottom);
    chart->addAxis(up_, Qt::AlignLeft);
    chart->addAxis(otherUp_, Qt::AlignRight);
    for (QCategoryAxis* axis : {across_, up_, otherUp_}) {
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setTruncateLabels(false);
        axis->setLineVisible(false);
    }
    across_->setGridLineVisible(false);
    otherUp_->setGridLineVisible(false);
    auto* area = new QAreaSeries(static_cast<QLineSeries*>(bars_));
    for (QAbstractSeries* series : std::initializer_list<QAbstractSeries*>{
             area, others_, uncounted_, singles_, bests_, trend_}) {
        chart->addSeries(series);
        series->attachAxis(across_);
        series->attachAxis(series == others_ ? otherUp_ : up_);
    }
    view_->setRenderHint(QPainter::Antialiasing);
    view_->setFrameShape(QFrame::NoFrame);
    view_->setFocusPolicy(Qt::NoFocus);
    view_->setMinimumHeight(100);
    view_->viewport()->setMouseTracking(true);
    view_->viewport()->installEventFilter(this);
    setLayout(makeColumn({view_}));
    setFocusPolicy(Qt::TabFocus);
    withTheme(this, [this, area] {
        area->setPen(Qt::NoPen);
        area->setBrush(theme().accent);
        applyTheme();
    });
    withLanguage(this, [this] {
        setAccessibleName(tr("Chart. The arrows zoom and move it."));
        plot();
    });
}

void ScoreChart::applyTheme() {
    view_->setBackgroundBrush(theme().card);
    for (QCategoryAxis* axis : {across_, up_, otherUp_}) {
        axis->setLabelsColor(theme().muted);
        axis->setLabelsFont(sizedFont(12));
        axis->setGridLineColor(theme().line);
    }
    otherUp_->setLabelsColor(theme().warning);
    others_->setPen(QPen(theme().warning, 1.5, Qt::DashLine));
    singles_->setPen(Qt::NoPen);
    singles_->setBrush(translucent(theme().muted, 0.65));
    uncounted_->setPen(QPen(theme().muted, 1.2));
    uncounted_->setBrush(theme().card);
    trend_->setPen(QPen(theme().accent, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    bests_->setPen(QPen(theme().good, 1.5, Qt::DashLine));
}

void ScoreChart::setScores(Scores scores) {
    scores_ = std::move(scores);
    showAll();
}

void ScoreChart::showAll() {
    showRange(0, static_cast<double>(scores_.singles.size()));
}

void ScoreChart::showRange(double first, double last) {
    constexpr double fewestGames = 4;
    const double whole = std::max(static_cast<double>(scores_.singles.size()) - 1, 0.0);
    const double width = std::min(std::max(last - first, fewestGames), whole);
    first_ = std::clamp(first, 0.0, whole - width);
    last_ = first_ + width;
    plot();
    emit zoomChanged(width < whole);
}

void ScoreChart::plot() {
    // Emptied first, because each change of an axis lays every point out again.
    for (QXYSeries* series : {singles_, uncounted_, trend_, bests_, others_, bars_}) {
        series->replace(QList<QPointF>());
    }
    otherUp_->setVisible(!scores_.others.empty());
    if (scores_.asDistribution) {
        plotDistribution();
    } else {
        plotHistory();
    }
}

void ScoreChart::plotHistory() {
    const auto inView = [this](const std::vector<double>& values) {
        return thinned(values, static_cast<int>(first_), static_cast<int>(std::ceil(last_)),
                       pointBuckets);
    };
    const QList<QPointF> singles = inView(scores_.singles);
    const QList<QPointF> uncounted = inView(scores_.uncounted);
    const QList<QPointF> trend = inView(scores_.trend);
    const QList<QPointF> bests = stepped(inView(scores_.bests));
    const QList<QPointF> others = inView(scores_.others);
    const auto [otherLow, otherHigh] = rangeOf(others);
    labelValues(*otherUp_, scores_.otherUnit, otherLow, otherHigh);
    const auto [low, high] = rangeOf(singles + uncounted + trend + bests);
    labelValues(*up_, scores_.unit, low, high);
    // Games are numbered from 1.
    const double margin = std::max((last_ - first_) / 100, 0.25);
    label(*across_, Unit::Count, roundTicks(Unit::Count, first_ + 1, last_ + 1, 8), first_ - margin,
          last_ + margin, -1);
    for (QXYSeries* dots : {singles_, uncounted_}) {
        static_cast<QScatterSeries*>(dots)->setMarkerSize(
            singles.size() + uncounted.size() > 60 ? 5 : 8);
    }
    singles_->replace(singles);
    uncounted_->replace(uncounted);
    trend_->replace(trend);
    bests_->replace(bests);
    others_->replace(others);
}

void ScoreChart::plotDistribution() {
    const auto [low, high] =
        rangeOf(thinned(scores_.singles, 0, static_cast<int>(scores_.singles.size()), 1));
    const std::vector<double> edges = roundTicks(scores_.unit, low, high, 30);
    const std::vector<int> counts = histogram(scores_.singles, edges);
    const double inset = (edges[1] - edges[0]) / 16;
    QList<QPointF> outline;
    for (std::size_t bin = 0; bin < counts.size(); ++bin) {
        const double left = edges[bin] + inset;
        const double right = edges[bin + 1] - inset;
        outline << QPointF(left, 0) << QPointF(left, counts[bin]) << QPointF(right, counts[bin])
                << QPointF(right, 0);
    }
    const std::vector<double> levels = roundTicks(Unit::Count, 0, std::ranges::max(counts), 4);
    label(*up_, Unit::Count, levels, 0, levels.back());
    label(*across_, scores_.unit, roundTicks(scores_.unit, edges.front(), edges.back(), 10),
          edges.front() - 8 * inset, edges.back() + 8 * inset);
    bars_->replace(outline);
}

std::optional<QPoint> ScoreChart::pointOf(int game) const {
    for (const QPointF& point : singles_->points() + uncounted_->points()) {
        if (qRound(point.x()) == game) {
            return view_->chart()->mapToPosition(point, singles_).toPoint();
        }
    }
    return std::nullopt;
}

std::optional<int> ScoreChart::gameNear(QPointF position) const {
    double nearest = 12;
    std::optional<int> game;
    for (const QPointF& point : singles_->points() + uncounted_->points()) {
        const double distance =
            QLineF(position, view_->chart()->mapToPosition(point, singles_)).length();
        if (distance < nearest) {
            nearest = distance;
            game = qRound(point.x());
        }
    }
    return game;
}

void ScoreChart::followMouse(const QMouseEvent& event) {
    const QPointF at = event.position();
    const std::optional<int> game = gameNear(at);
    if (event.type() == QEvent::MouseButtonPress) {
        pressedAt_ = draggedTo_ = at;
    } else if (event.type() == QEvent::MouseButtonRelease) {
        if (game && (at - pressedAt_).manhattanLength() < QApplication::startDragDistance()) {
            emit gameChosen(*game);
        }
    } else if (event.buttons().testFlag(Qt::LeftButton)) {
        const double shift = (std::exchange(draggedTo_, at).x() - at.x()) * (last_ - first_) /
                             view_->chart()->plotArea().width();
        showRange(first_ + shift, last_ + shift);
    } else {
        view_->viewport()->setCursor(game ? Qt::PointingHandCursor : Qt::ArrowCursor);
        QToolTip::showText(event.globalPosition().toPoint(), game ? describe_(*game) : QString(),
                           view_);
    }
}

void ScoreChart::zoom(const QWheelEvent& event) {
    const double pivot = view_->chart()->mapToValue(event.position(), singles_).x();
    const double factor = std::pow(0.7, event.angleDelta().y() / 120.0);
    showRange(pivot + (first_ - pivot) * factor, pivot + (last_ - pivot) * factor);
}

void ScoreChart::keyPressEvent(QKeyEvent* event) {
    const std::map<int, std::pair<int, int>> shifts{{Qt::Key_Left, {-1, -1}},
                                                    {Qt::Key_Right, {1, 1}},
                                                    {Qt::Key_Up, {1, -1}},
                                                    {Qt::Key_Down, {-1, 1}}};
    if (const auto shift = shifts.find(event->key()); shift != shifts.end()) {
        const double step = (last_ - first_) / 6;
        showRange(first_ + shift->second.first * step, last_ + shift->second.second * step);
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool ScoreChart::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (scores_.asDistribution) {
        return false;
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        followMouse(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Wheel:
        zoom(*static_cast<QWheelEvent*>(event));
        return true;
    default:
        return event->type() == QEvent::ToolTip;
    }
}

} // namespace puzzlebox::ui
