#include "core/formats/json.h"
#include "core/library/data_folder.h"
#include "core/scores/scoreboard.h"
#include "tests/core/library/solves.h"

#include <thread>

namespace puzzlebox::testing {

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void aSyncReachesTheDiskOnMacOsToo() {
        Database database;
        must(database.open(Database::inMemory));
        QCOMPARE(must(database.scalar("PRAGMA fullfsync")).toInt(), 1);
    }

    void keepsEverythingInAFolderOfAnyName() {
        const ScratchLibrary library(catalog());
        must(library->save(*wonSolve("a")));
        must(library->nameGroup(slidingGame(), 2, "练习'); --"));
        QVERIFY(QFile::exists(library.folder() + "/library.sqlite"));
        QVERIFY(DataFolder(library.folder()).cache().startsWith(library.folder()));

        const auto again = library.connectAgain();
        QCOMPARE(must(again->load("a"))->record(), wonSolve("a")->record());
        QCOMPARE(must(again->groupNames(slidingGame())).at(2), "练习'); --");
        must(again->nameGroup(slidingGame(), 2, ""));
        QVERIFY(must(library->groupNames(slidingGame())).empty());
        VERIFY_FAILS_WITH(library->load("b"), "no game with the id “b”");
    }

    void listsOldestFirstAndKeepsUnfinishedGamesApart() {
        const ScratchLibrary library(catalog());
        must(library->save(*begunSolve("one")));
        must(library->save(*wonSolve("late", 2000, christmas + 1)));
        must(library->save(*wonSolve("early")));
        must(library->save(*wonSolve("also-early")));
        must(library->save(*begunSolve("two")));
        QCOMPARE(idsOf(library->finished(slidingGame())), "early also-early late");
        QCOMPARE(idsOf(library->unfinished(slidingGame())), "one two");
        QCOMPARE(idsOf(library->finished(*catalog().front())), "");
    }

    void aFinishedGameNeverChanges() {
        const ScratchLibrary library(catalog());
        must(library->save(*wonSolve("a")));
        must(library->save(*begunSolve("a")));
        must(library->save(*wonSolve("a", 10)));
        const std::vector<Summary> forms = must(library->finished(slidingGame()));
        QCOMPARE(forms.size(), 2U);
        QCOMPARE(must(library->load(forms[0].id))->record().events, wonSolve("a")->record().events);
        QCOMPARE(must(library->load(forms[1].id))->record(), wonSolve("a", 10)->record());
    }

    void averagesFollowADeletion() {
        const ScratchLibrary library(catalog());
        for (int game = 1; game <= 6; ++game) {
            must(library->save(*wonSolve(std::to_string(game), 1000 * game, christmas + game)));
        }
        const auto lastAo5 = [&] {
            const std::vector<Summary> games = must(library->finished(slidingGame()));
            return Scoreboard(slidingGame().info(), games).row(games.size() - 1).averages[0];
        };
        QCOMPARE(lastAo5(), 4000);
        must(library->remove({"4"}));
        QCOMPARE(lastAo5(), 10'000 / 3.0);
        must(library->remove({"1", "never there"}));
        QVERIFY(!hasValue(lastAo5()));
    }

    void aDeletedGameLeavesNoMovesForTheNext() {
        const ScratchLibrary library(catalog());
        const auto longer = begunSolve("a");
        must(playMoves(*longer, {"D", "D"}));
        must(library->save(*longer));
        must(library->remove({"a"}));
        must(library->save(*begunSolve("b")));
        QCOMPARE(must(library->load("b"))->record(), begunSolve("b")->record());
    }

    void theRevisionTellsOfOtherWriters() {
        const ScratchLibrary library(catalog());
        const std::int64_t before = must(library->revision());
        must(library->save(*wonSolve("own")));
        QCOMPARE(must(library->revision()), before);
        must(library.connectAgain()->save(*wonSolve("other")));
        QVERIFY(must(library->revision()) != before);
    }

    void readsTogetherSeeOneState() {
        const ScratchLibrary library(catalog());
        must(library->save(*wonSolve("a")));
        const auto other = library.connectAgain();
        must(library->readTogether([&]() -> Result<> {
            TRY(library->finished(slidingGame()));
            TRY(other->remove({"a"}));
            TRY(library->load("a"));
            return {};
        }));
        QVERIFY(!library->load("a"));
    }

    void twoConnectionsCreateAndWriteAtOnce() {
        for (int round = 0; round < 5; ++round) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("library.sqlite");
            const auto write = [&](const std::string& prefix) -> Result<> {
                TRY_LET(library, Library::open(path, catalog()));
                for (int game = 0; game < 10; ++game) {
                    TRY(library->save(*begunSolve(prefix + std::to_string(game))));
                }
                return {};
            };
            Result<> theirs;
            std::thread thread([&] { theirs = write("a"); });
            const Result<> ours = write("b");
            thread.join();
            QCOMPARE(errorOf(ours) + errorOf(theirs), "");
            QCOMPARE(must(must(Library::open(path, catalog()))->unfinished(slidingGame())).size(),
                     20U);
        }
    }

    void aFailedSaveIsMadeGoodByTheNext() {
        const ScratchLibrary library(catalog());
        const auto session = begunSolve("a");
        must(library->save(*session));
        runSql(library->path(), {"CREATE TRIGGER jam BEFORE INSERT ON live_events "
                                 "BEGIN SELECT RAISE(FAIL, 'jammed'); END"});
        must(playMoves(*session, {"L"}, 100));
        VERIFY_FAILS_WITH(library->save(*session), "jammed");
        QCOMPARE(must(library->load("a"))->record(), begunSolve("a")->record());

        runSql(library->path(), {"DROP TRIGGER jam"});
        must(playMoves(*session, {"D"}, 100));
        must(library->save(*session));
        QCOMPARE(must(library->load("a"))->record(), session->record());
    }

    void twoFormsOfOneGameAreNeverSpliced() {
        const ScratchLibrary library(catalog());
        for (const std::vector<std::string>& moves :
             {std::vector<std::string>{"L"}, {"D", "D"}, {}}) {
            const auto session = begunSolve("a");
            must(playMoves(*session, moves, 100));
            must(library->save(*session));
            QCOMPARE(must(library->load("a"))->record(), session->record());
        }
    }

    void leavesAFileThatIsNotItsOwnUntouched() {
        const QTemporaryDir folder;
        const QString newer = folder.filePath("newer");
        must(Library::open(newer, catalog()));
        runSql(newer, {"PRAGMA user_version = 1000"});
        const QString foreign = folder.filePath("foreign");
        runSql(foreign, {"CREATE TABLE recipes (name)"});
        const QString text = folder.filePath("text");
        writeFile(text, QByteArray(5000, 'x'));

        for (const auto& [path, words] : {std::pair{newer, "a newer version of Puzzlebox"},
                                          {foreign, "belongs to another program"},
                                          {text, "is damaged, or is not a library"}}) {
            const QByteArray before = contentsOf(path);
            VERIFY_FAILS_WITH(Library::open(path, catalog()), words);
            QCOMPARE(contentsOf(path), before);
        }
        VERIFY_FAILS_WITH(Library::open(text + "/inner/library", catalog()), "cannot be created");
    }

    void rebuildsASummaryFromItsRecord() {
        const ScratchLibrary library(catalog());
        must(library->save(*wonSolve("a")));
        for (const QString stale : {"substr(summary, 1, 80)", "x'00'", "randomblob(104)"}) {
            runSql(library->path(), {"UPDATE games SET settings = 'size=3x3', summary = " + stale});
            QCOMPARE(described(must(library->finished(slidingGame())).at(0)),
                     described(wonSolve("a")->summary()));
        }
    }

    void oneDamagedGameSpoilsNoOther() {
        const ScratchLibrary library(catalog());
        must(library->save(*wonSolve("bad")));
        must(library->save(*wonSolve("good")));
        runSql(library->path(), {"UPDATE records SET events = '5 move R' WHERE number = 1"});
        VERIFY_FAILS_WITH(library->load("bad"), "Event 1 (5 move R): No tile can slide");
        QCOMPARE(idsOf(library->finished(slidingGame())), "bad good");

        const ScratchLibrary other(catalog());
        QCOMPARE(must(other.import(library.exported())), 1);
    }

    /// The files are never rewritten: a new version of a format adds another.
    void opensWhatEarlierVersionsWrote() {
        const QString folder = sourcePath("tests/golden/formats/");
        const ScratchLibrary imported(catalog());
        const QJsonArray entries =
            must(json::parse(contentsOf(folder + "export-1.json")))["games"].toArray();
        QCOMPARE(must(imported.import(folder + "export-1.json")), entries.size());

        const QString path = imported.file("old.sqlite");
        runSql(path,
               QString(contentsOf(folder + "library-1.sql")).split(";\n", Qt::SkipEmptyParts));
        const auto old = must(Library::open(path, catalog()));
        for (const QJsonValue entry : entries) {
            const std::string id = toUtf8(entry["id"].toString());
            const Record record = must(old->load(id))->record();
            QCOMPARE(record, must(imported->load(id))->record());
            QCOMPARE(std::ssize(record.events), entry["events"].toArray().size());
        }
        for (const Game* game : catalog()) {
            QCOMPARE(idsOf(old->unfinished(*game)), idsOf(imported->unfinished(*game)));
            QCOMPARE(idsOf(old->finished(*game)), idsOf(imported->finished(*game)));
            for (const Summary& summary : must(old->finished(*game))) {
                QCOMPARE(described(summary), described(must(old->load(summary.id))->summary()));
            }
        }
        QCOMPARE(must(old->groupNames(slidingGame())).at(2), "练习");
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(library_test, puzzlebox::testing::LibraryTest)
#include "library_test.moc"
