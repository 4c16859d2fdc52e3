#include "core/games/sliding/solver/table_file.h"
#include "tests/core/games/sliding/solver/fixtures.h"

#include <QTemporaryDir>

#include <future>
#include <thread>

namespace puzzlebox::sliding {

class TableStoreTest : public QObject {
    Q_OBJECT

    static std::vector<PatternTable> smallTable(std::vector<Tile> tiles = {1, 2, 3, 4}) {
        return {
            PatternTable(std::make_shared<PatternSpace>(3, 3, 4), Board(3, 3), std::move(tiles))};
    }

    static std::vector<PatternTable> builtTable() {
        std::vector<PatternTable> tables = smallTable();
        tables[0].build([](float) { return true; });
        return tables;
    }

private slots:
    void aFileRoundTripsThroughANewNonAsciiFolder() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("数字华容道/é/tables");
        const std::vector<PatternTable> saved = builtTable();
        std::vector<PatternTable> loaded = smallTable();
        QVERIFY(!loadTables(path, loaded));
        saveTables(path, saved);
        QVERIFY(loadTables(path, loaded));
        QVERIFY(std::ranges::equal(loaded[0].words(), saved[0].words()));

        std::vector<PatternTable> otherTiles = smallTable({1, 2, 3, 5});
        QVERIFY(!loadTables(path, otherTiles));
    }

    void aDamagedFileIsRefused() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("tables");
        saveTables(path, builtTable());
        const QByteArray whole = testing::contentsOf(path);
        QList<QByteArray> damaged{{}, whole.left(10), whole.chopped(1), whole + '\0'};
        for (qsizetype at = 0; at < whole.size(); at += 7) {
            damaged.append(whole);
            damaged.last()[at] = static_cast<char>(whole[at] ^ 1 << at % 8);
        }
        std::vector<PatternTable> tables = smallTable();
        for (const QByteArray& contents : damaged) {
            testing::writeFile(path, contents);
            QVERIFY(!loadTables(path, tables));
        }
    }

    void anUnwritableFolderIsNoError() {
        const QTemporaryDir folder;
        testing::writeFile(folder.filePath("file"), "in the way");
        saveTables(folder.filePath("file/tables"), builtTable());
        QCOMPARE(testing::contentsOf(folder.filePath("file")), "in the way");
    }

    void threadsShareOneSetOfTables() {
        TableStore store;
        const auto fetch = [&] {
            Budget budget;
            return store.tablesFor(Board(4, 3), {}, budget).data();
        };
        auto other = std::async(std::launch::async, fetch);
        const PatternTable* const tables = fetch();
        QVERIFY(tables != nullptr && tables == other.get());
    }

    /// One test, because it takes a whole build of the large tables.
    void recoversFromATruncatedFileAndACancelledBuild() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sliding-4x4.tables");
        testing::writeFile(path, "PBTABLES");
        TableStore store;
        const auto fetch = [&](Budget& budget) {
            return std::async(std::launch::async,
                              [&] { return store.tablesFor(Board(4, 4), folder.path(), budget); });
        };
        const auto awaitProgress = [](const Budget& budget) {
            while (budget.progress() == 0) {
                std::this_thread::yield();
            }
        };

        Budget builder;
        auto building = fetch(builder);
        awaitProgress(builder);
        Budget waiter;
        auto waiting = fetch(waiter);
        awaitProgress(waiter);
        waiter.cancel();
        QVERIFY(waiting.get().empty());
        builder.cancel();
        QVERIFY(building.get().empty());

        Budget noNodes(0);
        const std::span built = fetch(noNodes).get();
        QCOMPARE(built.size(), 3U);
        QVERIFY(!noNodes.exhausted());

        TableStore nextRun;
        Budget loader;
        const std::span loaded = nextRun.tablesFor(Board(4, 4), folder.path(), loader);
        QCOMPARE(loader.progress(), 0.0F);
        for (std::size_t index = 0; index < built.size(); ++index) {
            QVERIFY(std::ranges::equal(loaded[index].words(), built[index].words()));
        }
    }
};

} // namespace puzzlebox::sliding

TEST_ENTRY(table_store_test, puzzlebox::sliding::TableStoreTest)
#include "table_store_test.moc"
