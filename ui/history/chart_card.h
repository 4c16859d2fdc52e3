#pragma once

#include "ui/history/chart/score_chart.h"
#include "ui/models/history_model.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

class QButtonGroup;

namespace puzzlebox::ui {

/// Charts the games of a History table: one tab a figure, the phases, the first two figures
/// together, and the ranked one's distribution.
class ChartCard : public Card {
    Q_OBJECT

public:
    explicit ChartCard(const HistoryModel& model);

    void present();
    /// Draws again if what is shown comes from digests.
    void followDigests();

signals:
    /// An index into HistoryModel::games.
    void gameChosen(int game);

private:
    using Column = HistoryModel::Column;

    void makeTabs();
    void plot();
    std::vector<double> valuesOf(const Column& column, bool counted) const;
    std::vector<double> places() const;
    void addTrends(ScoreChart::Scores& scores);
    void addPhases(ScoreChart::Scores& scores);
    void addKey(const QPen& pen, const Message& name);
    QString describe(int point) const;

    const HistoryModel& model_;
    const Game* game_ = nullptr;
    /// One for each of the first tabs.
    std::vector<Column> figures_;
    QHBoxLayout* tabRow_;
    QButtonGroup* tabs_;
    QHBoxLayout* keys_;
    Selector* axis_;
    ScoreChart* chart_;
    Column shown_;
    /// The figure that is set beside it, if any.
    std::optional<Column> other_;
};

} // namespace puzzlebox::ui
