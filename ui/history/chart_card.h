#pragma once

#include "ui/history/chart/score_chart.h"
#include "ui/models/history_model.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

class QButtonGroup;

namespace puzzlebox::ui {

/// Charts the games of a History table: one tab a metric, the first two together, and the ranked
/// one's distribution.
class ChartCard : public Card {
    Q_OBJECT

public:
    explicit ChartCard(const HistoryModel& model);

    /// Games of different settings are not `comparable`, and get no line of averages or bests.
    void present(const GameInfo& info, bool comparable);

signals:
    /// An index into HistoryModel::games.
    void gameChosen(int game);

private:
    void makeTabs();
    void plot();
    std::vector<double> valuesOf(std::size_t metric, bool counted) const;
    void addTrends(ScoreChart::Scores& scores) const;
    QString describe(int point) const;

    const HistoryModel& model_;
    const GameInfo* info_ = nullptr;
    bool comparable_ = true;
    QHBoxLayout* tabRow_;
    QButtonGroup* tabs_;
    /// Of the solid line, and of the dashed one.
    Label* solidKey_;
    Label* dashedKey_;
    ScoreChart* chart_;
    std::size_t metric_ = 0;
    /// The metric that is set beside it, if any.
    std::optional<std::size_t> other_;
};

} // namespace puzzlebox::ui
