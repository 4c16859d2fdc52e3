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
#include <QToolTip>

namespace puzzlebox::ui {
namespace {

constexpr int lineBuckets = 300;

/// Qt Charts makes an item of each point, which is too slow for thousands. They are painted beneath
/// it.
class UnderlaidView final : public QChartView {
public:
    explicit UnderlaidView(std::function<void(QPainter&)> paint) : paint_(std::move(paint)) {
        setViewportUpdateMode(FullViewportUpdate);
    }

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override {
        QChartView::drawBackground(painter, area);
        painter->save();
        paint_(*painter);
        painter->restore();
    }

private:
    std::function<void(QPainter&)> paint_;
};

/// Labels the ticks that lie from `low` to `high`.
void label(QCategoryAxis& axis, Unit unit, const std::vector<double>& ticks, double low,
           double high) {
    for (const QString& old : axis.categoriesLabels()) {
        axis.remove(old);
    }
    axis.setRange(low, high);
    axis.setStartValue(low - 1);
    for (const double tick : ticks) {
        if (tick >= low && tick <= high) {
            axis.append(tickText(unit, tick), tick);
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

QPen phasePen(std::size_t phase) {
    constexpr std::array tones{Tone::Accent, Tone::Warning, Tone::Good, Tone::Bad, Tone::Muted};
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    return {theme()[tones[phase % tones.size()]], 2, styles[phase % styles.size()]};
}

ScoreChart::ScoreChart(std::function<QString(int)> describe)
    : describe_(std::move(describe)),
      view_(new UnderlaidView([this](QPainter& painter) { paintGames(painter); })),
      across_(new QCategoryAxis),
      up_(new QCategoryAxis),
      otherUp_(new QCategoryAxis),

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
    for (QAbstractSeries* series :
         std::initializer_list<QAbstractSeries*>{area, others_, bests_, trend_}) {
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

    trend_->setPen(QPen(theme().accent, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    bests_->setPen(QPen(theme().good, 1.5, Qt::DashLine));
    for (std::size_t phase = 0; phase < phases_.size(); ++phase) {
        phases_[phase]->setPen(phasePen(phase));
    }
}

void ScoreChart::setScores(Scores scores) {
    const bool sameGames = scores.places == scores_.places;
    scores_ = std::move(scores);
    while (phases_.size() < scores_.phases.size()) {
        auto* line = new QLineSeries;
        view_->chart()->addSeries(line);
        line->attachAxis(across_);
        line->attachAxis(up_);
        line->setPen(phasePen(phases_.size()));
        phases_.push_back(line);
    }
    sameGames ? plot() : showAll();
}

void ScoreChart::showAll() {
    showRange(0, std::numeric_limits<double>::max());
}

void ScoreChart::showRange(double first, double last) {
    const double narrowest = scores_.byDate ? 0.05 : 4;
    const double start = scores_.places.empty() ? 0 : scores_.places.front();
    const double whole = scores_.places.empty() ? 0 : scores_.places.back() - start;
    const double width = std::min(std::max(last - first, narrowest), whole);
    first_ = std::clamp(first, start, start + (whole - width));
    last_ = width < whole ? first_ + width : start + whole;
    plot();
    emit zoomChanged(width < whole);
}

void ScoreChart::plot() {
    // Emptied first, because each change of an axis lays every point out again.
    for (QXYSeries* series : {trend_, bests_, others_, bars_}) {
        series->clear();
    }
    std::ranges::for_each(phases_, &QXYSeries::clear);
    plotted_ = {};
    view_->viewport()->update();
    otherUp_->setVisible(!scores_.others.empty());
    if (scores_.asDistribution) {
        plotDistribution();
    } else {
        plotHistory();
    }
}

QList<QPointF> ScoreChart::lineOf(const std::vector<double>& values) const {
    QList<QPointF> line = thinned(values, inView_.begin - 1, inView_.end, lineBuckets);
    for (QPointF& point : line) {
        point.setX(scores_.places[qRound(point.x())]);
    }
    return line;
}

void ScoreChart::labelAcross() {
    const double margin = std::max((last_ - first_) / 100, 0.25);
    if (!scores_.byDate) {
        label(*across_, Unit::Count, roundTicks(Unit::Count, first_, last_, 8), first_ - margin,
              last_ + margin);
        return;
    }
    label(*across_, Unit::Count, {}, first_ - margin, last_ + margin);
    const auto step = static_cast<qint64>((last_ - first_) / 7) + 1;
    for (auto day = static_cast<qint64>(first_); static_cast<double>(day) <= last_; day += step) {
        across_->append(
            QDate::fromJulianDay(day).toString(last_ - first_ > 300 ? "yyyy-MM-dd" : "MM-dd"),
            static_cast<double>(day) + 0.5);
    }
}

void ScoreChart::plotHistory() {
    constexpr double slack = 1e-6;
    const std::vector<double>& places = scores_.places;
    inView_ = {static_cast<int>(std::ranges::lower_bound(places, first_ - slack) - places.begin()),
               static_cast<int>(std::ranges::upper_bound(places, last_ + slack) - places.begin())};
    plotted_ = plottedGames(scores_.singles, scores_.uncounted, inView_, scores_.better);
    const QList<QPointF> trend = lineOf(scores_.trend);
    const QList<QPointF> bests = stepped(lineOf(scores_.bests));
    const QList<QPointF> others = lineOf(scores_.others);
    QList<QPointF> all = lineOf(scores_.singles) + lineOf(scores_.uncounted) + trend + bests;
    for (const std::vector<double>& phase : scores_.phases) {
        all += lineOf(phase);
    }

    const auto [otherLow, otherHigh] = rangeOf(others);
    labelValues(*otherUp_, scores_.otherUnit, otherLow, otherHigh);
    const auto [low, high] = rangeOf(all);
    labelValues(*up_, scores_.unit, low, high);
    labelAcross();
    trend_->replace(trend);
    bests_->replace(bests);
    others_->replace(others);
    for (std::size_t phase = 0; phase < scores_.phases.size(); ++phase) {
        phases_[phase]->replace(lineOf(scores_.phases[phase]));
    }
}

QPointF ScoreChart::pixelOf(QPointF value) const {
    const QRectF area = view_->chart()->plotArea();
    return {area.left() +
                area.width() * (value.x() - across_->min()) / (across_->max() - across_->min()),
            area.bottom() - area.height() * (value.y() - up_->min()) / (up_->max() - up_->min())};
}

void ScoreChart::paintGames(QPainter& painter) const {
    for (const Band& band : plotted_.bands) {
        const auto fill = [&](double low, double high, double opacity) {
            const QRectF box(pixelOf({scores_.places[band.games.begin], high}),
                             pixelOf({scores_.places[band.games.end - 1], low}));
            painter.fillRect(box.adjusted(-0.5, 0, 0.5, 0), translucent(theme().muted, opacity));
        };
        fill(band.lowest, band.highest, 0.12);
        fill(band.lowQuartile, band.highQuartile, 0.3);
    }
    const double radius = plotted_.dots.size() > 1000 ? 1.6 : plotted_.dots.size() > 60 ? 2.4 : 4;
    for (const Dot& dot : plotted_.dots) {
        painter.setPen(dot.counts ? Qt::NoPen : QPen(theme().muted, 1.2));
        painter.setBrush(dot.counts ? translucent(theme().muted, 0.6) : theme().card);
        painter.drawEllipse(pixelOf({scores_.places[dot.game], dot.value}), radius, radius);
    }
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
    const auto dot = std::ranges::find(plotted_.dots, game, &Dot::game);
    return dot == plotted_.dots.end()
               ? std::nullopt
               : std::optional(pixelOf({scores_.places[game], dot->value}).toPoint());
}

std::optional<int> ScoreChart::gameNear(QPointF position) const {
    double nearest = 12;
    std::optional<int> game;
    for (const Dot& dot : plotted_.dots) {
        const double distance =
            QLineF(position, pixelOf({scores_.places[dot.game], dot.value})).length();
        if (distance < nearest) {
            nearest = distance;
            game = dot.game;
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
    const double pivot = view_->chart()->mapToValue(event.position(), trend_).x();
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
