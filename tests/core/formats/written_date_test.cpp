#include "core/formats/written_date.h"
#include "tests/support/testing.h"

#include <QTimeZone>

namespace puzzlebox {

using testing::must;

class WrittenDateTest : public QObject {
    Q_OBJECT

    static QString localTime(const QString& text, DateOrder order = DateOrder::DayFirst) {
        const Result<WrittenDate> date = WrittenDate::parse(text);
        return date ? QDateTime::fromMSecsSinceEpoch(date->instant(order))
                          .toString("yyyy-MM-dd HH:mm:ss")
                    : date.error().text();
    }

private slots:
    void readsWhatBrowsersWrite() {
        for (const char* text : {"2026/12/25 13:52:05",
                                 "12/25/2026, 1:52:05 PM",
                                 "12/25/2026, 1:52:05\u202fPM",
                                 "25/12/2026, 13:52:05",
                                 "25/12/2026, 1:52:05 pm",
                                 "25.12.2026, 13:52:05",
                                 "25. 12. 2026 13:52:05",
                                 "25-12-2026, 13:52:05",
                                 "25.12.2026, 13.52.05",
                                 "25.12.2026 klo 13.52.05",
                                 "25.12.2026 г., 13:52:05 ч.",
                                 "2026-12-25, 1:52:05 p.m.",
                                 "2026-12-25 13 h 52 min 05 s",
                                 "2026-12-25T13:52:05",
                                 "2026. 12. 25. 13:52:05",
                                 "2026. 12. 25. 오후 1:52:05",
                                 "2026/12/25 下午1:52:05",
                                 "2026年12月25日 13时52分05秒",
                                 "２０２６／１２／２５　１３：５２：０５",
                                 "13:52:05 25/12/2026",
                                 "25/12/2569 13:52:05",
                                 "25/12/2026, 1:52:05 μ.μ.",
                                 "٢٥\u200f/١٢\u200f/٢٠٢٦، ١:٥٢:٠٥ م",
                                 "۱۴۰۵/۱۰/۴, ۱۳:۵۲:۰۵",
                                 "Dec 25, 2026, 1:52:05 PM"}) {
            QCOMPARE(text + (" is " + localTime(text)), text + QString(" is 2026-12-25 13:52:05"));
        }
    }

    void knowsNoonFromMidnight() {
        QCOMPARE(localTime("12/25/2026, 12:10:00 AM"), "2026-12-25 00:10:00");
        QCOMPARE(localTime("12/25/2026, 12:10:00 PM"), "2026-12-25 12:10:00");
        QCOMPARE(localTime("2026/12/25 上午12:10:00"), "2026-12-25 00:10:00");
        QCOMPARE(localTime("12/25/2026, 24:10:00"), "2026-12-25 00:10:00");
    }

    void honoursAZone() {
        const QDateTime noon({2026, 12, 25}, {12, 0}, QTimeZone::utc());
        for (const char* text : {"2026-12-25T12:00:00.000Z", "2026-12-25T06:30:00-05:30",
                                 "Fri Dec 25 2026 20:00:00 GMT+0800 (中国标准时间)"}) {
            QCOMPARE(must(WrittenDate::parse(text)).instant({}), noon.toMSecsSinceEpoch());
        }
    }

    void leavesTheOrderOpenUnlessTheDateProvesIt() {
        const auto parsed = [](const char* day) {
            return must(WrittenDate::parse(day + QString(" 10:00:00")));
        };
        QVERIFY(parsed("5/6/2026").isAmbiguous() && !parsed("5/6/2026").provenOrder());
        QCOMPARE(localTime("5/6/2026 10:00", DateOrder::DayFirst), "2026-06-05 10:00:00");
        QCOMPARE(localTime("5/6/2026 10:00", DateOrder::MonthFirst), "2026-05-06 10:00:00");
        QVERIFY(!parsed("6/6/2026").isAmbiguous() && !parsed("2026/5/6").isAmbiguous());
        QCOMPARE(parsed("13/6/2026").provenOrder(), DateOrder::DayFirst);
        QCOMPARE(parsed("6/13/2026").provenOrder(), DateOrder::MonthFirst);
        QVERIFY(parsed("5.6.2026").isDotted() && !parsed("5/6/2026").isDotted());
        QCOMPARE(parsed("5/6/2026").signature(), parsed("2026-05-06").signature());
    }

    void refusesWhatIsNoDate() {
        for (const char* text : {"", "yesterday", "2026/12/25", "13:52:05", "31/2/2026 10:00:00",
                                 "13/13/2026 10:00:00", "2026/12/25 25:00:00",
                                 "99999999999/1/1 10:00:00", "25/12/26 10:00:00"}) {
            VERIFY_FAILS_WITH(WrittenDate::parse(text), "is not a date with a time");
        }
    }
};

} // namespace puzzlebox

TEST_ENTRY(written_date_test, puzzlebox::WrittenDateTest)
#include "written_date_test.moc"
