#pragma once

#include "ui/home/daily_card.h"
#include "ui/models/services.h"
#include "ui/widgets/figure_grid.h"

namespace puzzlebox::ui {

class DailyCalendar;

/// Every day's puzzles up to today, and the streak.
class CalendarPage : public Page {
    Q_OBJECT

public:
    CalendarPage(UiCatalog games, Services& services);

signals:
    void dailyRequested(const puzzlebox::ui::GameUi& entry, QDate day);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeMonthCard();
    void refresh();
    void showDay();

    GameStore& store_;
    DailyCalendar* calendar_;
    DailyCard* day_;
    FigureGrid* streaks_;
};

} // namespace puzzlebox::ui
