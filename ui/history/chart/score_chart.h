#pragma once

#include "core/model/metrics.h"
#include "ui/history/chart/series.h"

#include <QPainter>
#include <QPen>
#include <QWidget>

#include <functional>
#include <optional>

class QCategoryAxis;
class QChartView;
class QXYSeries;

namespace puzzlebox::ui {

/// Phases differ in dashes as well as in colour.
QPen phasePen(std::size_t phase);

/// One or two figures over a list of games, or a distribution. The only user of Qt Charts.
class ScoreChart : public QWidget {
    Q_OBJECT

public:
    /// Each list has one value a game, oldest first, or is empty; noValue leaves a game out.
    struct Scores {
        Unit unit = Unit::Count;
        Better better = Better::Lower;
        /// Where each game stands across, rising: its number, or its place among the Julian days.
        std::vector<double> places;
        bool byDate = false;
        std::vector<double> singles;
        /// Games that do not count, drawn hollow. They have no value among the singles.
        std::vector<double> uncounted;
        /// The solid line: averages, or the singles themselves.
        std::vector<double> trend;
        std::vector<double> bests;
        /// A second figure, on an axis of its own.
        Unit otherUnit = Unit::Count;
        std::vector<double> others;
        /// Drawn with `phasePen`.
        std::vector<std::vector<double>> phases;
        bool asDistribution = false;
    };

    /// `describe` words a game's tooltip.
    explicit ScoreChart(std::function<QString(int game)> describe);

    const Scores& scores() const { return scores_; }
    /// It stays zoomed if the games are the same.
    void setScores(Scores scores);
    void showAll();
    /// Where a game's point is drawn, unless it is out of view or thinned away.
    std::optional<QPoint> pointOf(int game) const;

signals:
    void gameChosen(int game);
    void zoomChanged(bool zoomed);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyTheme();
    void showRange(double first, double last);
    void plot();
    void plotHistory();
    void plotDistribution();
    void labelAcross();
    QList<QPointF> lineOf(const std::vector<double>& values) const;
    QPointF pixelOf(QPointF value) const;
    void paintGames(QPainter& painter) const;
    std::optional<int> gameNear(QPointF position) const;
    void followMouse(const QMouseEvent& event);
    void zoom(const QWheelEvent& event);

    std::function<QString(int)> describe_;
    Scores scores_;
    QChartView* view_;
    QCategoryAxis* across_;
    QCategoryAxis* up_;
    QCategoryAxis* otherUp_;

    QXYSeries* trend_;
    QXYSeries* bests_;
    QXYSeries* others_;
    QXYSeries* bars_;
    std::vector<QXYSeries*> phases_;
    /// The places in view, and the games at them.
    double first_ = 0;
    double last_ = 0;
    GameRange inView_;
    PlottedGames plotted_;
    QPointF pressedAt_;
    QPointF draggedTo_;
};

} // namespace puzzlebox::ui
