#include "core/games/catalog.h"
#include "tests/support/playing.h"
#include "tests/ui/support/test_window.h"
#include "ui/history/chart/score_chart.h"
#include "ui/history/chart/series.h"
#include "ui/library/export_dialog.h"
#include "ui/replay/replay_page.h"

#include <QHeaderView>
#include <QTableView>
#include <QToolTip>

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

const Game& slidingGame() {
    return *must(findGame(catalog(), "sliding"));
}

/// Solves of two moves, a minute apart, that took these seconds.
void addSolves(const TestWindow& app, const std::vector<int>& seconds, int group = 1) {
    Date date = 1'700'000'000'000 - group * 100'000'000;
    for (const int taken : seconds) {
        Record record = must(typedGame(slidingGame(), "1 2 3/4 5 6/0 7 8"))->record();
        record.origin = Origin::Fresh;
        record.group = group;
        record.started = date += 60'000;
        const auto session = must(slidingGame().load(record));
        must(playMoves(*session, {"L", "L"}, taken * 1000));
        session->setFinished(date + 30'000);
        app.services().store.save(*session);
    }
}

QString cellText(const TestWindow& app, int row, int column) {
    return app.find<QTableView>()->model()->index(row, column).data().toString();
}

int rowCount(const TestWindow& app) {
    return app.find<QTableView>()->model()->rowCount();
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void anEmptyHistoryLeadsToAGame() {
        const TestWindow app;
        app.go("history");
        VERIFY_SHOWS(app, "empty", "Finish a game");
        app.click("play");
        QVERIFY(app.find("board"));
    }

    void aReplayLeadsToItsOwnGame() {
        const TestWindow app;
        addSolves(app, {12, 10});
        app.startGame("maze", "", 1);
        app.go("history");
        VERIFY_SHOWS(app, "gameFilter", "Echo Maze");
        app.go("home");
        app.window().shell().showReplay(app.services().store.finished(slidingGame())[0].id);
        app.go("history");
        VERIFY_SHOWS(app, "gameFilter", "Sliding");
        QCOMPARE(rowCount(app), 2);
    }

    void sortsAndMarksTheBestAndTheWorst() {
        const TestWindow app;
        addSolves(app, {12, 10, 20, 11, 13});
        app.go("history");
        VERIFY_SHOWS(app, "summary",
                     "Time, median|12.00|mean 13.20|Best time|10.00|this game ›|Best ao5|12.00");
        QHeaderView* header = app.find<QTableView>()->horizontalHeader();
        app.click(header->viewport(), QPointF(header->sectionPosition(1) + 30, 10));
        QCOMPARE(cellText(app, 0, 1), "10.00");
        QCOMPARE(cellText(app, 4, 1), "20.00");
        const QAbstractItemModel* model = app.find<QTableView>()->model();
        QCOMPARE(model->index(0, 1).data(Qt::ToolTipRole).toString(), "The best");
        QCOMPARE(model->index(4, 1).data(Qt::ToolTipRole).toString(), "The worst");
    }

    void theChartComesWithTheSecondGameAndComparesTwoFigures() {
        const TestWindow app;
        addSolves(app, {12});
        app.go("history");
        QVERIFY(app.find<QTableView>() && !app.find("chart"));
        addSolves(app, {10, 20});
        app.click("compare");
        QVERIFY(app.find<ui::ScoreChart>()->scores().others == (std::vector<double>{2, 2, 2}));
        const auto* chart = app.find<ui::ScoreChart>();
        app.movePointer(chart, chart->pointOf(2).value());
        QTRY_VERIFY(QToolTip::text().startsWith("#3 · 20.00 · 2 · "));
        app.click("distribution");
        QVERIFY(chart->scores().asDistribution && chart->scores().others.empty());
    }

    void aGameThatDoesNotCountIsChartedApart() {
        const TestWindow app;
        addSolves(app, {12, 10, 20});
        Record retry = retryOf(must(typedGame(slidingGame(), "1 2 3/4 5 6/0 7 8"))->record());
        const auto session = must(slidingGame().load(std::move(retry)));
        must(playMoves(*session, {"L", "L"}, 1000));
        session->setFinished(currentDate());
        app.services().store.save(*session);
        app.go("history");
        const auto* chart = app.find<ui::ScoreChart>();
        QCOMPARE(chart->scores().singles[0], 12'000);
        QVERIFY(!hasValue(chart->scores().singles[3]));
        app.movePointer(chart, chart->pointOf(3).value());
        QTRY_VERIFY(QToolTip::text().startsWith("#4 · 1.00") && QToolTip::text().endsWith("retry"));
    }

    void theReviewKeyOpensTheSelectedGame() {
        const TestWindow app;
        addSolves(app, {12, 10});
        app.go("history");
        app.find<QTableView>()->selectRow(1);
        app.press(Qt::CTRL | Qt::Key_E);
        VERIFY_SHOWS(app, "title", "12.00");
    }

    void aPointOfTheChartOpensItsGame() {
        const TestWindow app;
        addSolves(app, {12, 10, 20, 11, 13, 14, 15, 16, 17, 18, 19, 9});
        app.go("history");
        QTest::qWait(50);
        auto* chart = app.find<ui::ScoreChart>();
        const QPoint third = chart->pointOf(2).value();
        app.movePointer(chart, third);
        QTRY_VERIFY2(QToolTip::text().startsWith("#3 · 20.00"), qPrintable(QToolTip::text()));
        app.scroll(chart, third, 3);
        QVERIFY(chart->pointOf(2) && !chart->pointOf(11));
        app.click("showAll");
        app.click(chart, chart->pointOf(11).value());
        VERIFY_SHOWS(app, "details", "Time|9.00");
        app.press(Qt::Key_Escape);
        QTRY_VERIFY(!app.find<QTableView>()->isColumnHidden(7));
        app.click(app.find<QTableView>()->viewport(), {100, 10});
        app.click("distribution");
        QVERIFY(!chart->pointOf(11));
        app.click(app.find("details")->findChild<QWidget*>("replay"), {20, 10});
        QCOMPARE(app.find<ui::ReplayPage>()->replay().played().clock(), 9000);
        app.click("app/same");
        QCOMPARE(app.session().record().origin, Origin::Retry);
    }

    void thinningKeepsEveryExtreme() {
        std::vector<double> values(100'000, 10);
        values[31'415] = 1;
        values[92'653] = 99;
        const QList<QPointF> all = ui::thinned(values, 0, 99'999, 300);
        QVERIFY(all.size() <= 600 && all.contains(QPointF(31'415, 1)) &&
                all.contains(QPointF(92'653, 99)));
        QCOMPARE(ui::thinned(values, 500, 699, 300).size(), 200);
    }

    void deletingAsksFirstAndRefreshesTheAverages() {
        TestWindow app;
        addSolves(app, {30, 31}, 2);
        addSolves(app, {40}, 3);
        addSolves(app, {12, 10, 20, 11, 13, 15});
        app.go("history");
        QCOMPARE(cellText(app, 0, 4), "13.00");
        for (const bool agree : {false, true}) {
            app.find<QTableView>()->selectRow(1);
            app.answerNext(agree);
            app.press(agree ? Qt::Key_Backspace : Qt::Key_Delete);
            app.waitForFocus();
            QCOMPARE(rowCount(app), agree ? 5 : 6);
        }
        QCOMPARE(cellText(app, 0, 4), "12.67");

        app.choose("groupFilter", "Group 2");
        app.answerNext(true);
        app.choose("more", "Delete these games");
        QVERIFY2(app.lastQuestion().contains("2 games") && app.lastQuestion().contains("Group 2"),
                 qPrintable(app.lastQuestion()));
        VERIFY_SHOWS(app, "notice", "2 games were deleted");
        app.choose("groupFilter", "All groups");
        QCOMPARE(rowCount(app), 6);
        app.answerNext(true);
        app.choose("more", "Delete all");
        app.restart();
        QVERIFY(app.services().store.finished(slidingGame()).empty());
    }

    void aGroupsNameStaysText() {
        const TestWindow app;
        addSolves(app, {12});
        must(app.services().store.nameGroup(slidingGame(), 1, "<b>A&B"));
        app.go("history");
        QCOMPARE(app.text("groupFilter"), "<b>A&&B");
        must(app.services().store.nameGroup(slidingGame(), 1, QString(40, 'W')));
        QVERIFY(app.text("groupFilter").startsWith("WW") && app.text("groupFilter").endsWith("…"));
    }

    void anExportIsPreviewedAndImportedOnce() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("成绩.json");
        {
            const TestWindow source;
            addSolves(source, {12, 10, 20});
            (new ui::ExportDialog(source.services().store, {&slidingGame()},
                                  ui::ExportDialog::Format::Json, path, &source.window()))
                ->open();
            VERIFY_SHOWS(source, "text", "3 games were exported");
        }
        const TestWindow app;
        app.window().shell().openFile(path);
        VERIFY_SHOWS(app, "text", "Sliding Puzzle · 3×3 · 3 games");
        QVERIFY(app.find("empty"));
        app.click("confirm");
        VERIFY_SHOWS(app, "summary", "Solves|3");
        app.window().shell().openFile(path);
        VERIFY_SHOWS(app, "text", "nothing new");
    }

    void beyondFiveThousandGamesBandsKeepTheBest() {
        std::vector<double> values(100'000, 10);
        values[31'415] = 1;
        QCOMPARE(ui::plottedGames(values, {}, {0, 5000}, Better::Lower).dots.size(), 5000U);
        const ui::PlottedGames plotted = ui::plottedGames(values, {}, {0, 100'000}, Better::Lower);
        QCOMPARE(plotted.bands.size(), plotted.dots.size());
        QVERIFY(plotted.dots.size() <= 150 &&
                std::ranges::count(plotted.dots, 31'415, &ui::Dot::game) == 1);
    }

    void anAverageShowsItsSolves() {
        const TestWindow app;
        addSolves(app, {12, 10, 20, 11, 13});
        app.go("history");
        const auto* table = app.find<QTableView>();
        app.click(table->viewport(), table->visualRect(table->model()->index(0, 4)).center());
        VERIFY_SHOWS(app, "average", "ao5 12.00");
        VERIFY_SHOWS(app, "average", "(10.00) dropped");
        VERIFY_SHOWS(app, "average", "(20.00) dropped");
        app.clickRow("averageGames", 3);
        VERIFY_SHOWS(app, "title", "11.00");
    }

    void differentSizesAreNotRankedTogether() {
        const TestWindow app;
        addSolves(app, {12, 10});
        app.go("history");
        app.choose("settingsFilter", "All settings");
        QVERIFY(!app.text("summary").contains("Best"));
        QVERIFY(app.find<QTableView>()->model()->index(0, 1).data(Qt::ToolTipRole).toString() !=
                "The best");
    }
};

WINDOW_TEST_ENTRY(history_test, HistoryTest)
#include "history_test.moc"
