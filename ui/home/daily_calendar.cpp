#include "ui/home/daily_calendar.h"

#include "ui/theme/icons.h"
#include "ui/theme/watch.h"

#include <QPainter>
#include <QTableView>
#include <QTextCharFormat>

namespace puzzlebox::ui {

DailyCalendar::DailyCalendar(Catalog games) : games_(games) {
    setObjectName("days");
    setNavigationBarVisible(false);
    setVerticalHeaderFormat(NoVerticalHeader);
    setDateEditEnabled(false);
    withLanguage(this, [this] {
        setLocale(QLocale());
        // Qt 6.4 has China's week start on Sunday.
        setFirstDayOfWeek(QLocale().language() == QLocale::Chinese ? Qt::Monday
                                                                   : QLocale().firstDayOfWeek());
        const QString name = Message(PHRASE("daily", "Calendar")).text();
        setAccessibleName(name);
        findChild<QTableView*>()->setAccessibleName(name);
    });
    withTheme(this, [this] {
        QTextCharFormat format;
        format.setForeground(theme().muted);
        format.setBackground(theme().card);
        setHeaderTextFormat(format);
        setWeekdayTextFormat(Qt::Saturday, format);
        setWeekdayTextFormat(Qt::Sunday, format);
    });
}

void DailyCalendar::setLog(DailyLog log) {
    log_ = std::move(log);
    setMaximumDate(QDate::currentDate());
    updateCells();
}

void DailyCalendar::paintCell(QPainter* painter, const QRect& cell, QDate day) const {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->fillRect(cell, theme().card);
    if (day.month() == monthShown()) {
        const QRectF box = QRectF(cell).adjusted(4, 4, -4, -4);
        const bool open = day <= maximumDate();
        const bool chosen = day == selectedDate();
        painter->setPen(chosen
                            ? QPen(theme().accent, findChild<QTableView*>()->hasFocus() ? 3 : 1.5)
                            : QPen(theme().line, 1, open ? Qt::SolidLine : Qt::NoPen));
        painter->setBrush(log_.isKept(day) ? theme().accentFill : theme().card);
        painter->drawRoundedRect(box, controlRadius, controlRadius);

        painter->setPen(open ? theme().text : theme().muted);
        painter->setFont(sizedFont(17, day == maximumDate() ? QFont::Bold : QFont::Normal));
        painter->drawText(box.adjusted(0, 0, 0, -box.height() / 4), Qt::AlignCenter,
                          QString::number(day.day()));
        if (open) {
            paintDots(*painter, box, day);
        }
        if (log_.isKept(day)) {
            paintIcon(*painter, "check", squareAround(box.topRight() + QPointF(-12, 12), 11),
                      theme().accent);
        }
    }
    painter->restore();
}

void DailyCalendar::paintDots(QPainter& painter, const QRectF& box, QDate day) const {
    const int dots = static_cast<int>(games_.size());
    const double pitch = std::min(12.0, box.width() / (dots + 1));
    for (int dot = 0; dot < dots; ++dot) {
        const DailyAttempt* attempt = log_.attempt(games_[dot]->info().id, day);
        const bool done = attempt != nullptr && attempt->isDone();
        const double radius = pitch * (done ? 0.36 : 0.16);
        painter.setPen(Qt::NoPen);
        painter.setBrush(done ? theme().good : translucent(theme().muted, 0.45));
        painter.drawEllipse(QPointF(box.center().x() + pitch * (dot - (dots - 1) / 2.0),
                                    box.top() + box.height() * 0.74),
                            radius, radius);
    }
}

} // namespace puzzlebox::ui
