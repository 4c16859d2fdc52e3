#pragma once

#include "core/scores/daily.h"

#include <QCalendarWidget>

namespace puzzlebox::ui {

/// A month of days, each with a dot for every puzzle, filled where it is done.
class DailyCalendar : public QCalendarWidget {
    Q_OBJECT

public:
    explicit DailyCalendar(Catalog games);

    const DailyLog& log() const { return log_; }
    void setLog(DailyLog log);

protected:
    void paintCell(QPainter* painter, const QRect& cell, QDate day) const override;

private:
    void paintDots(QPainter& painter, const QRectF& box, QDate day) const;

    Catalog games_;
    DailyLog log_;
};

} // namespace puzzlebox::ui
