#include "core/base/rng.h"
#include "core/scores/period.h"
#include "core/scores/scoreboard.h"
#include "tests/support/testing.h"

#include <numeric>

namespace puzzlebox {

class ScoreboardTest : public QObject {
    Q_OBJECT

    static constexpr Millis fiveMinutes = 300'000;

    /// A win that starts `rest` after the last game finished.
    Summary& add(Millis time, Millis rest = 1000, double score = 0) {
        const Date start = (games_.empty() ? 0 : games_.back().date) + rest;
        return games_.emplace_back(Summary{.settings = "a",
                                           .date = start + time,
                                           .outcome = Outcome::Won,
                                           .time = time,
                                           .metrics = {static_cast<double>(time), score}});
    }

    void addEach(std::initializer_list<Millis> times) {
        for (const Millis time : times) {
            add(time);
        }
    }

    Scoreboard scores() const { return {info_, games_}; }
    double lastAo5() const { return scores().row(games_.size() - 1).averages[0]; }

    GameInfo info_{.metrics = {{.key = "time_ms", .unit = Unit::Time, .better = Better::Lower},
                               {.key = "score", .better = Better::Higher, .countsInLoss = true}}};
    std::vector<Summary> games_;

private slots:
    void init() {
        games_.clear();
        info_.speedSolved = true;
    }

    void anAverageDropsTheBestAndTheWorst() {
        addEach({900, 100, 200, 300});
        QVERIFY(!hasValue(lastAo5()));
        add(700);
        QCOMPARE(lastAo5(), 400);
        add(200);
        QCOMPARE(lastAo5(), 700 / 3.0);
        add(5000);
        QCOMPARE(scores().bestAverages()[0], 700 / 3.0);

        QVERIFY(!hasValue(scores().bestAverages()[1]));
    }

    void everyAverageMatchesItsDefinition() {
        Rng rng(1);
        std::vector<double> times(400);
        for (double& time : times) {
            // Few different times, so that there are ties.
            time = add(1000 + 10 * rng.below(40)).metrics[0];
        }
        const Scoreboard board = scores();
        constexpr std::array dropped{1, 1, 3, 5};
        for (std::size_t kind = 0; kind < averageSizes.size(); ++kind) {
            const int size = averageSizes[kind];
            QVERIFY(!hasValue(board.row(size - 2).averages[kind]));
            for (int end = size; end <= std::ssize(times); ++end) {
                std::vector window(times.begin() + end - size, times.begin() + end);
                std::ranges::sort(window);
                const double sum = std::accumulate(window.begin() + dropped[kind],
                                                   window.end() - dropped[kind], 0.0);
                QCOMPARE(board.row(end - 1).averages[kind], sum / (size - 2 * dropped[kind]));
            }
        }
    }

    void aBreakOfOverFiveMinutesEndsAnAverage() {
        addEach({100, 100, 100, 100});
        add(2 * fiveMinutes, fiveMinutes);
        QCOMPARE(lastAo5(), 100);
        add(200, fiveMinutes + 1);
        addEach({200, 200, 200});
        QVERIFY(!hasValue(lastAo5()));
        add(200);
        QCOMPARE(lastAo5(), 200);
    }

    void otherGamesAverageAcrossBreaks() {
        info_.speedSolved = false;
        addEach({100, 100, 100, 100});
        add(100, 100 * fiveMinutes);
        QCOMPARE(lastAo5(), 100);
    }

    void groupsSettingsAndAnalysisAreAveragedApart() {
        for (int round = 0; round < 5; ++round) {
            add(100);
            add(200).group = 2;
            add(300).settings = "b";
            add(400).analysed = true;
        }
        for (int kind = 0; kind < 4; ++kind) {
            QVERIFY(!hasValue(scores().row(12 + kind).averages[0]));
            QCOMPARE(scores().row(16 + kind).averages[0], 100 * (kind + 1));
            // A best is shared between groups.
            QCOMPARE(scores().row(kind).isNewBest(0), kind != 1);
        }
    }

    void onlyUnseenUnassistedGamesCount() {
        add(100).origin = Origin::Daily;
        add(200).origin = Origin::Imported;
        addEach({300, 400});
        for (const Origin origin :
             {Origin::Retry, Origin::Pasted, Origin::Shared, Origin::Branch}) {
            add(1).origin = origin;
        }
        add(1).assisted = true;
        // Without a move, it is no DNF.
        add(1).outcome = Outcome::Abandoned;
        QVERIFY(!hasValue(lastAo5()));
        add(500);
        QCOMPARE(lastAo5(), 300);
        QCOMPARE(scores().wins(), 5);
        const Scoreboard::Spread spread = scores().spread(0);
        QCOMPARE((std::array{spread.best, spread.mean, spread.worst}),
                 (std::array{100.0, 300.0, 500.0}));
    }

    void aLossCountsOnlyWhereTheMetricSaysSo() {
        add(500, 0, 10);
        add(100, 0, 30).outcome = Outcome::Lost;
        QCOMPARE(scores().losses(), 1);
        QCOMPARE(scores().spread(0).best, 500);
        QCOMPARE(scores().spread(1).best, 30);
        QCOMPARE(scores().row(1).newBests, 0b10U);
    }

    void aTieIsNoNewBest() {
        addEach({300, 300, 400, 299});
        for (std::size_t game = 0; game < 4; ++game) {
            QCOMPARE(scores().row(game).isNewBest(0), game == 0 || game == 3);
        }
    }

    void timesAreNeverRoundedUp() {
        QCOMPARE(preciseTime(3069), "3.06");
        QCOMPARE(preciseTime(59'999), "59.99");
        QCOMPARE(preciseTime(62'500), "1:02.50");
        QCOMPARE(clockTime(3'723'999), "1:02:03");
        QCOMPARE(formatValue(Unit::Share, 0.756), "76%");
        QCOMPARE(formatValue(Unit::Count, noValue), "–");
    }

    void aSolveThatIsGivenUpIsADnf() {
        const auto giveUp = [this]() -> Summary& {
            Summary& game = add(1);
            game.outcome = Outcome::Abandoned;
            game.length = 1;
            return game;
        };
        addEach({100, 200, 300, 700});
        giveUp();
        QCOMPARE(lastAo5(), 400);
        giveUp().origin = Origin::Retry;
        QVERIFY(!hasValue(lastAo5()));
        giveUp().assisted = true;
        QCOMPARE(lastAo5(), didNotFinish);
        QCOMPARE(scores().bestAverages()[0], 400);
        std::string members;
        for (const auto [game, dropped] : gamesOfAverage(info_, games_, 6, 5)) {
            members += std::to_string(game) + (dropped ? "x " : " ");
        }
        QCOMPARE(toQString(members), "1x 2 3 4x 6 ");
    }

    void longAveragesSpanBreaks() {
        for (int solve = 0; solve < 50; ++solve) {
            add(100, solve % 3 == 0 ? 2 * fiveMinutes : 1000);
        }
        QVERIFY(!hasValue(scores().bestAverages()[0]));
        QCOMPARE(scores().latestAverages()[2], 100);
    }

    void aPeriodIsSetBesideTheOneBefore() {
        const QDate today(2026, 3, 31);
        for (const int daysAgo : {60, 59, 30, 29, 7, 6, 1, 0}) {
            add(100).date = today.addDays(-daysAgo).startOfDay().toMSecsSinceEpoch();
        }
        addEach({300, 200});
        const auto ranges = [&](Period period) {
            const auto [current, previous] = rangesOf(info_, games_, period, today);
            return std::array{previous.begin, previous.end, current.begin, current.end};
        };
        QCOMPARE(ranges(Period::Month), (std::array{1, 3, 3, 10}));
        QCOMPARE(ranges(Period::Week), (std::array{4, 5, 5, 10}));
        QCOMPARE(ranges(Period::Today), (std::array{6, 7, 7, 10}));
        QCOMPARE(ranges(Period::Sitting), (std::array{6, 7, 7, 10}));
        const Tally tally = tallyOf({6, 10}, info_.metrics[0],
                                    [this](int game) { return games_[game].metrics[0]; });
        QCOMPARE((std::array{tally.median, tally.mean, tally.best, tally.worst}),
                 (std::array{150.0, 175.0, 100.0, 300.0}));
    }
};

} // namespace puzzlebox

TEST_ENTRY(scoreboard_test, puzzlebox::ScoreboardTest)
#include "scoreboard_test.moc"
