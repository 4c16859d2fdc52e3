#include "tests/core/library/solves.h"

namespace puzzlebox::testing {

class DailyTest : public QObject {
    Q_OBJECT

    static QDate december(int day) { return {2026, 12, day}; }
    static Date noonOf(QDate day) { return QDateTime(day, QTime(12, 0)).toMSecsSinceEpoch(); }

    static DailyAttempt attempt(int day, int begunOn, Outcome outcome = Outcome::Won) {
        return {"sliding",
                december(day),
                noonOf(december(begunOn)),
                day != begunOn,
                {.id = newRecordId(), .outcome = outcome}};
    }

private slots:
    void aDayGivesEveryoneOnePuzzleAndTheNextAnother() {
        for (const Game* game : catalog()) {
            Budget budget;
            const Record today = must(dailyPuzzle(*game, december(25), budget));
            const Record typed =
                must(game->generateDaily(4, must(Seed::parse("daily 2026-12-25")), budget));
            QCOMPARE(today.puzzle, typed.puzzle);
            QCOMPARE(dayOfSeed(today.seed), december(25));
            QVERIFY(today.puzzle != must(dailyPuzzle(*game, december(26), budget)).puzzle);
        }
    }

    void theStreakCountsDaysPlayedOnTheDay() {
        DailyLog log;
        for (const int day : {1, 2, 3, 4, 10, 11}) {
            log.add(attempt(day, day, day == 2 ? Outcome::Lost : Outcome::Won));
        }
        log.add(attempt(9, 10));
        log.add(attempt(12, 12, Outcome::Abandoned));
        QCOMPARE(log.streak(december(11)), 2);
        QCOMPARE(log.streak(december(12)), 2);
        QCOMPARE(log.streak(december(13)), 0);
        QCOMPARE(log.longestStreak(), 4);
        QCOMPARE(log.doneOn(december(9)), 1);
        QCOMPARE(log.doneOn(december(12)), 0);
    }

    void theLibraryKnowsTheFirstAttemptAlone() {
        const ScratchLibrary library(catalog());
        const auto store = [&](const std::string& id, Origin origin, Date started) {
            Record record = wonSolve(id)->record();
            record.seed = dailySeed(december(25)).text();
            record.origin = origin;
            record.started = started;
            record.belated = true;
            must(library->save(*must(slidingGame().load(record))));
        };
        store("elsewhere", Origin::Daily, 3000);
        store("first", Origin::Daily, 2000);
        store("retry", Origin::Retry, 1000);
        const DailyLog log = must(library->dailies());
        const Summary& first = log.attempt("sliding", december(25))->summary;
        QVERIFY(first.id == "first" && first.outcome == Outcome::Won &&
                first.metrics.at(0) == 2000);
        const ScratchLibrary other(catalog());
        must(other.import(library.exported()));
        QVERIFY(must(other->dailies()).doneOn(december(25)) == 1 &&
                !must(other->dailies()).isKept(december(25)));
        QVERIFY(!log.attempt("sliding", december(24)) && !log.attempt("maze", december(25)));
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(daily_test, puzzlebox::testing::DailyTest)
#include "daily_test.moc"
