#include "core/library/backup/restore.h"
#include "tests/core/library/solves.h"

#include <QDir>

namespace puzzlebox::testing {

/// Each test harms a library of 300 games, whose backup has the first 200.
class DamageTest : public QObject {
    Q_OBJECT

    static constexpr int pageSize = 4096;

    QString path() const { return folder_.filePath("library.sqlite"); }

    bool damageIsNoticed() const {
        const auto library = Library::open(path(), catalog());
        const Result<> checked = library ? (*library)->upkeep() : std::unexpected(library.error());
        return !checked && checked.error().phrase() == damagedLibraryPhrase;
    }

    /// Recovers, and checks what must hold after any damage.
    void recoverAndCheck() {
        const QByteArray damaged = contentsOf(path());
        QVERIFY(damageIsNoticed());
        must(Backups(path()).archiveDamagedFile());
        const auto library = must(Library::open(path(), catalog()));
        QVERIFY(library->backups().awaitsRecovery());
        const QString aside = library->backups().recoverySources().at(0).path;
        Budget budget;
        recovery_ = must(recover(*library, budget));
        QVERIFY(!library->backups().awaitsRecovery() && isIntact(path()));
        QCOMPARE(contentsOf(aside), damaged);

        const Records found = recordsIn(*library);
        QCOMPARE(std::ssize(found), recovery_.salvaged + recovery_.restored);
        for (const auto& [id, record] : all_) {
            QVERIFY2(found.contains(id) ? found.at(id) == record : !id.starts_with("1-"),
                     id.c_str());
        }
    }

    QTemporaryDir folder_;
    QByteArray library_;
    QByteArray backup_;
    QString backupPath_;
    Records all_;
    RecoveryReport recovery_;

private slots:
    void initTestCase() {
        auto library = must(Library::open(path(), catalog()));
        all_ = fillAtRandom(*library, 200, 1);
        must(library->upkeep());
        all_.merge(fillAtRandom(*library, 100, 2));
        backupPath_ = library->backups().list().at(0).path;
        library.reset();
        library_ = contentsOf(path());
        backup_ = contentsOf(backupPath_);
    }

    void init() {
        QDir(folder_.path()).removeRecursively();
        QDir().mkpath(Backups(path()).folder());
        writeFile(path(), library_);
        writeFile(backupPath_, backup_);
    }

    void aLostFirstPageLosesNoGame() {
        overwrite(path(), 0, QByteArray(pageSize, 'x'));
        recoverAndCheck();
        QCOMPARE(recovery_.salvaged, 300);
    }

    void anEmptiedFileComesBackFromTheBackup() {
        writeFile(path(), "");
        recoverAndCheck();
        QCOMPARE(recovery_.restored, 200);
    }

    void aFileCutShortLosesOnlyItsEnd() {
        QVERIFY(QFile::resize(path(), library_.size() * 9 / 10));
        recoverAndCheck();
        QVERIFY2(recovery_.salvaged > 200, qPrintable(QString::number(recovery_.salvaged)));
    }

    void anyLostPageSparesTheBackedUpGamesAndMostOthers() {
        constexpr int rounds = 12;
        Rng rng(1);
        int newerSaved = 0;
        for (int round = 0; round < rounds && !QTest::currentTestFailed();) {
            init();
            const int page = 1 + rng.below(static_cast<int>(library_.size() / pageSize) - 1);
            overwrite(path(), page * pageSize, QByteArray(pageSize, round % 2 == 0 ? '\0' : 'x'));
            // A free page, or the tail of a long value, is not part of the file's structure.
            if (damageIsNoticed()) {
                recoverAndCheck();
                newerSaved += recovery_.salvaged + recovery_.restored - 200;
                ++round;
            }
        }
        qInfo("Of 100 games newer than the backup, %d were saved on average.", newerSaved / rounds);
        QVERIFY(newerSaved / rounds >= 90);
    }

    void aDamagedBackupGivesWayToAnOlderOne() {
        QVERIFY(QFile::copy(backupPath_,
                            Backups(path()).folder() + "/2001-01-01_00-00-00_daily.sqlite"));
        QVERIFY(QFile::resize(backupPath_, backup_.size() / 2));
        writeFile(path(), QByteArray(10'000, 'x'));
        recoverAndCheck();
        QCOMPARE(recovery_.backup.value().made.date().year(), 2001);
    }

    void aDamagedBackupGivesWhatItCanAndSaysSo() {
        Budget budget;
        overwrite(backupPath_, 0, QByteArray(pageSize, 'x'));
        QCOMPARE(must(restoreFrom(*ScratchLibrary(catalog()), backupPath_, budget)).added, 200);
        QVERIFY(QFile::resize(backupPath_, backup_.size() / 2));
        QVERIFY(!must(restoreFrom(*ScratchLibrary(catalog()), backupPath_, budget)).whole);
    }

    void gamesThatWereOnlyInTheLogAreSalvaged() {
        const QTemporaryDir other;
        writeFile(other.filePath("live"), library_);
        const auto live = must(Library::open(other.filePath("live"), catalog()));
        must(live->save(*wonSolve("logged")));
        QVERIFY(QFile::copy(other.filePath("live-wal"), path() + "-wal"));
        overwrite(path(), 0, QByteArray(100, 'x'));
        must(Backups(path()).archiveDamagedFile());
        const auto library = must(Library::open(path(), catalog()));
        QVERIFY(!library->load("logged"));
        Budget budget;
        QCOMPARE(must(recover(*library, budget)).salvaged, 301);
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(damage_test, puzzlebox::testing::DamageTest)
#include "damage_test.moc"
