#include "core/games/twenty48/coach/styles.h"
#include "tests/core/games/twenty48/fixtures.h"

namespace puzzlebox::twenty48 {

class DailyTest : public QObject {
    Q_OBJECT

    static constexpr int thursday = 3;
    static constexpr int sunday = 6;

    static Twenty48::Puzzle dailyOf(int weekday, std::uint64_t week) {
        Budget budget;
        return must(
            Twenty48::fromJson(must(game().generateDaily(weekday, Seed(week), budget)).puzzle));
    }

    /// How often a corner strategy makes the day's goal, or a smaller tile in its place.
    static int winsOn(int weekday, int weeks, int highestRank = Board::topRank) {
        int wins = 0;
        for (int week = 1; week <= weeks; ++week) {
            const Twenty48::Puzzle puzzle = dailyOf(weekday, week);
            const int goal = std::min(puzzle.goalRank, highestRank);
            Twenty48::State state = Twenty48::start(puzzle);
            while (state.board.bestRank() < goal && !state.board.isStuck()) {
                state = must(Twenty48::apply(puzzle, state, cornerMove(state.board)));
            }
            wins += state.board.bestRank() >= goal ? 1 : 0;
        }
        return wins;
    }

private slots:
    void thursdayIsAStandardGame() {
        QCOMPARE(Twenty48::toJson(dailyOf(thursday, 7)),
                 Twenty48::toJson(seededGame("", 7).puzzle()));
    }

    void eachDayHasALargerGoalOrMoreFours() {
        for (int weekday = 1; weekday <= sunday; ++weekday) {
            const Twenty48::Puzzle before = dailyOf(weekday - 1, 1);
            const Twenty48::Puzzle today = dailyOf(weekday, 1);
            QVERIFY(today.twosPercent <= before.twosPercent);
            QVERIFY(weekday <= thursday ? today.goalRank > before.goalRank
                                        : today.goalRank == before.goalRank &&
                                              today.twosPercent < before.twosPercent);
        }
    }

    void laterDaysAreWonLessOften() {
        const int tuesday = winsOn(1, 20);
        QVERIFY(winsOn(0, 20) > tuesday && tuesday > winsOn(2, 20));
        // This player never gets to 8192.
        QVERIFY(winsOn(thursday, 80, 10) > winsOn(sunday, 80, 10));
    }
};

} // namespace puzzlebox::twenty48

TEST_ENTRY(daily_test, puzzlebox::twenty48::DailyTest)
#include "daily_test.moc"
