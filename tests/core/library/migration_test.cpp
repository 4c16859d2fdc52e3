#include "core/library/tables/schema.h"
#include "tests/core/library/solves.h"

namespace puzzlebox::testing {

class MigrationTest : public QObject {
    Q_OBJECT

    static std::vector<SchemaStep> steps(std::size_t count) {
        std::vector<SchemaStep> all{{"CREATE TABLE notes (text)", "INSERT INTO notes VALUES ('a')"},
                                    {"UPDATE notes SET text = text || 'b'"},
                                    {"UPDATE notes SET text = text || 'c'"}};
        all.resize(count);
        return all;
    }

    static QString stateOf(Database& database) {
        return must(database.scalar("PRAGMA user_version")).toString() +
               must(database.scalar("SELECT text FROM notes")).toString();
    }

private slots:
    void runsEachMissingStepOnceAfterTheSafeguard() {
        const QTemporaryDir folder;
        Database database;
        must(database.open(folder.filePath("notes")));
        QStringList guarded;
        const auto guard = [&] {
            guarded << stateOf(database);
            return Result<>();
        };
        for (const std::size_t version : {1, 3, 3}) {
            must(migrate(database, steps(version), guard));
        }
        QCOMPARE(stateOf(database), "3abc");
        QCOMPARE(guarded, QStringList{"1a"});
        VERIFY_FAILS_WITH(migrate(database, steps(2), guard), "a newer version");
    }

    void aFailedStepOrSafeguardChangesNothing() {
        const QTemporaryDir folder;
        Database database;
        must(database.open(folder.filePath("notes")));
        must(migrate(database, steps(1), {}));
        std::vector<SchemaStep> broken = steps(3);
        broken.back().push_back("DROP TABLE absent");
        VERIFY_FAILS_WITH(migrate(database, broken, [] { return Result<>(); }), "absent");
        QCOMPARE(stateOf(database), "1a");
        VERIFY_FAILS_WITH(
            migrate(database, steps(3), []() -> Result<> { return failure(cancelledPhrase); }),
            "Cancelled");
        QCOMPARE(stateOf(database), "1a");
    }

    void anOldLibraryIsBackedUpAsItWasAndOpensWhole() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("library.sqlite");
        const Records records = fillAtRandom(*must(Library::open(path, catalog())), 20, 1);
        QVERIFY(Backups(path).list().empty());
        makeFirstVersion(path);

        // A file in the place of the backups' folder.
        writeFile(Backups(path).folder(), "");
        VERIFY_FAILS_WITH(Library::open(path, catalog()), "cannot be written");
        QVERIFY(QFile::remove(Backups(path).folder()));

        QVERIFY(recordsIn(*must(Library::open(path, catalog()))) == records);
        const std::vector<Backup> backups = Backups(path).list();
        QVERIFY(backups.size() == 1 && backups[0].kind == Backup::Kind::Migration);
        Database backup;
        must(backup.open(backups[0].path));
        QCOMPARE(must(backup.scalar("PRAGMA user_version")), 1);
        QCOMPARE(must(backup.scalar("SELECT count(*) FROM games")), 20);
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(migration_test, puzzlebox::testing::MigrationTest)
#include "migration_test.moc"
