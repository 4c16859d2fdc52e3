#include "core/library/backup/restore.h"
#include "tests/core/library/solves.h"

namespace puzzlebox::testing {

class BackupTest : public QObject {
    Q_OBJECT

    static QDateTime noon(int year, int month, int day) {
        return {QDate(year, month, day), QTime(12, 0)};
    }

    static QString daysOf(const Library& library) {
        QStringList days;
        for (const Backup& backup : library.backups().list()) {
            days << backup.made.toString("MM-dd");
        }
        return days.join(' ');
    }

    static int restored(Library& library, const QString& file) {
        Budget budget;
        return must(restoreFrom(library, file, budget)).added;
    }

private slots:
    void keepsAWeekOfDaysAndThreeEarlierMonths() {
        const ScratchLibrary library(catalog());
        must(library->upkeep(noon(2026, 1, 1)));
        QCOMPARE(daysOf(*library), "");
        must(library->save(*wonSolve("a")));
        for (QDateTime now = noon(2026, 1, 20); now <= noon(2026, 6, 20);
             now = now.addDays(now < noon(2026, 5, 20) ? 10 : 1)) {
            must(library->upkeep(now));
            must(library->upkeep(now.addSecs(60)));
        }
        QCOMPARE(daysOf(*library), "06-20 06-19 06-18 06-17 06-16 06-15 06-14 05-31 04-30 03-31");
        // The clock is set back.
        must(library->upkeep(noon(2025, 2, 2)));
        QVERIFY(daysOf(*library).endsWith("02-02"));
    }

    void restoringAddsWhatIsMissingAndTakesNothingAway() {
        const ScratchLibrary library(catalog());
        Records records = fillAtRandom(*library, 30, 1);
        must(library->nameGroup(slidingGame(), 2, "练习"));
        must(library->upkeep());
        const QString backup = library->backups().list().at(0).path;
        const QByteArray before = contentsOf(backup);

        const ScratchLibrary fresh(catalog());
        QCOMPARE(restored(*fresh, backup), 30);
        QVERIFY(recordsIn(*fresh) == records);
        QCOMPARE(must(fresh->groupNames(slidingGame())).at(2), "练习");

        records.merge(fillAtRandom(*library, 5, 2));
        must(library->remove({"1-3"}));
        runSql(library->path(), {"UPDATE records SET puzzle = '{' WHERE number = 8"});
        QCOMPARE(restored(*library, backup), 2);
        QCOMPARE(restored(*library, backup), 0);
        QVERIFY(recordsIn(*library) == records);
        QCOMPARE(contentsOf(backup), before);

        runSql(backup, {"PRAGMA user_version = 1000"});
        Budget budget;
        VERIFY_FAILS_WITH(restoreFrom(*library, backup, budget), "a newer version");
    }

    void deletionsAreUndoneLastFirstAndManyAreBackedUp() {
        const ScratchLibrary library(catalog());
        const Records records = fillAtRandom(*library, 10, 1);
        must(library->remove({"1-0"}));
        QVERIFY(library->backups().list().empty());
        must(library->remove({"1-1", "1-2", "1-3"}));
        QCOMPARE(recordsIn(*library).size(), 6U);
        QVERIFY(!library->load("1-1"));
        const Backup backup = library->backups().list().at(0);
        QCOMPARE(backup.kind, Backup::Kind::Deletion);
        QCOMPARE(restored(*ScratchLibrary(catalog()), backup.path), 9);
        QCOMPARE(must(ScratchLibrary(catalog()).import(library.exported())), 6);

        const auto later = library.connectAgain();
        for (const int count : {3, 1}) {
            const Deletion last = must(later->lastDeletion());
            QCOMPARE(last.count, count);
            must(later->undo(last));
        }
        QCOMPARE(must(later->lastDeletion()).count, 0);
        QVERIFY(recordsIn(*later) == records);
    }

    void aDeletedGameCanBeImportedAndGoesAfterThirtyDays() {
        const ScratchLibrary library(catalog());
        fillAtRandom(*library, 5, 1);
        const QString exported = library.exported();
        must(library->remove({"1-0", "1-1"}));
        QCOMPARE(must(library.import(exported)), 2);
        must(library->remove({"1-0"}));
        for (const auto& [days, left] : {std::pair(29, 1), {31, 0}}) {
            must(library->upkeep(QDateTime::currentDateTime().addDays(days)));
            QCOMPARE(must(library->lastDeletion()).count, left);
        }
        QCOMPARE(recordsIn(*library).size(), 4U);
    }

    void aGameThatWasSetAsideReturnsOnceItCanBeRead() {
        const ScratchLibrary library(catalog());
        must(library->save(*begunSolve("a")));
        runSql(library->path(), {"UPDATE records SET rules_version = 99"});
        must(library->quarantine("a"));
        must(library->upkeep(QDateTime::currentDateTime().addYears(1)));
        QCOMPARE(idsOf(library->unfinished(slidingGame())), "");
        runSql(library->path(), {"UPDATE records SET rules_version = 1"});
        must(library->upkeep());
        QCOMPARE(idsOf(library->unfinished(slidingGame())), "a");
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(backup_test, puzzlebox::testing::BackupTest)
#include "backup_test.moc"
