#pragma once

#include "ui/models/history_model.h"
#include "ui/widgets/figure_grid.h"
#include "ui/widgets/layout.h"

class QButtonGroup;

namespace puzzlebox::ui {

/// Chooses a period, and sums it up beside the one before.
class PeriodCard : public Card {
    Q_OBJECT

public:
    explicit PeriodCard(const HistoryModel& model);

    Period period() const;
    void present();

signals:
    void periodChosen();
    // Both are indices into HistoryModel::games.
    void gameChosen(int game);
    void averageChosen(int lastGame, std::size_t kind);

private:
    FigureGrid::Entry countEntry() const;
    FigureGrid::Entry medianEntry(const HistoryModel::Column& column) const;
    FigureGrid::Entry bestEntry(const HistoryModel::Column& column);

    const HistoryModel& model_;
    QButtonGroup* periods_;
    Label* comparedWith_;
    FigureGrid* figures_;
};

} // namespace puzzlebox::ui
