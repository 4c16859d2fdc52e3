#pragma once

#include "ui/kit/controls.h"
#include "ui/kit/layout.h"
#include "ui/models/history_model.h"

class QButtonGroup;

namespace puzzlebox::ui {

class ScoreChart;

/// Charts the games of a History table: one tab a metric, and the ranked one's distribution.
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
    QString describe(int point) const;

    const HistoryModel& model_;
    const GameInfo* info_ = nullptr;
    bool comparable_ = true;
    QHBoxLayout* tabRow_;
    QButtonGroup* tabs_;
    QWidget* legend_;
    ScoreChart* chart_;
    std::size_t metric_ = 0;
};

} // namespace puzzlebox::ui
