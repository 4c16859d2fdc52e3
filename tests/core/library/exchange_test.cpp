#include "core/formats/csv.h"
#include "core/formats/json.h"
#include "core/library/exchange/export.h"
#include "core/library/exchange/import.h"
#include "core/library/forms.h"
#include "core/model/share_code.h"
#include "tests/core/library/solves.h"

namespace puzzlebox::testing {

class ExchangeTest : public QObject {
    Q_OBJECT

    /// The games "a" and "b", and a name for group 2.
    QByteArray twoGames_;

    QByteArray withSecondGame(const QString& key, const QJsonValue& value) const {
        QJsonObject document = must(json::parse(twoGames_)).toObject();
        QJsonArray games = document["games"].toArray();
        QJsonObject second = games[1].toObject();
        second.insert(key, value);
        games[1] = second;
        document["games"] = games;
        return json::compact(document);
    }

    QByteArray edited(const char* from, const char* to) const {
        return QByteArray(twoGames_).replace(from, to);
    }

private slots:
    void initTestCase() {
        const ScratchLibrary source(catalog());
        must(source->save(*wonSolve("a")));
        must(source->save(*wonSolve("b", 4000, christmas + 9000)));
        must(source->nameGroup(slidingGame(), 2, "练习"));
        twoGames_ = contentsOf(source.exported());
    }

    void anImportAddsAndNeverReplaces() {
        const ScratchLibrary library(catalog());
        must(library->save(*wonSolve("a")));
        must(library->save(*wonSolve("mine", 10, christmas + 1)));
        must(library->nameGroup(slidingGame(), 2, "mine"));
        QCOMPARE(must(library.importText(twoGames_)), 1);
        QCOMPARE(must(library.importText(twoGames_)), 0);
        QCOMPARE(idsOf(library->finished(slidingGame())), "a mine b");
        QCOMPARE(must(library->load("a"))->clock(), 2000);
        QCOMPARE(must(library->groupNames(slidingGame())).at(2), "mine");
    }

    void aGameThatWasFinishedElsewhereIsFinishedHere() {
        const ScratchLibrary library(catalog());
        must(library->save(*begunSolve("a")));
        const auto anotherWay = begunSolve("b");
        must(playMoves(*anotherWay, {"D"}));
        must(library->save(*anotherWay));
        QCOMPARE(must(library.importText(twoGames_)), 2);
        QCOMPARE(must(library->load("a"))->record(), wonSolve("a")->record());
        QCOMPARE(must(library->load("b"))->record(), anotherWay->record());
    }

    void aPlanPreviewsAndChangesNothing() {
        const ScratchLibrary library(catalog());
        writeFile(library.file("in.json"), twoGames_);
        Budget budget;
        const ImportPlan plan = must(planImport(*library, library.file("in.json"), {}, budget));
        QCOMPARE(plan.rows.size(), 1U);
        QCOMPARE(plan.rows[0].added, 2);
        QCOMPARE(plan.rows[0].earliest, christmas);
        QCOMPARE(plan.rows[0].latest, christmas + 9000);
        QCOMPARE(idsOf(library->finished(slidingGame())), "");

        must(library->save(*wonSolve("b", 4000)));
        const ImportTally tally = must(applyImport(*library, plan));
        QCOMPARE(std::pair(tally.added, tally.skipped), std::pair(1, 1));
        QCOMPARE(must(library->groupNames(slidingGame())).at(2), "练习");
    }

    void anImportIsAllOrNothing() {
        const ScratchLibrary library(catalog());
        writeFile(library.file("in.json"), twoGames_);
        Budget budget;
        const ImportPlan plan = must(planImport(*library, library.file("in.json"), {}, budget));
        Budget forOneGame(1);
        QVERIFY(applyImport(*library, plan, forOneGame).error().phrase() == cancelledPhrase);
        runSql(library->path(), {"CREATE TRIGGER jam BEFORE INSERT ON games WHEN new.id = 'b' "
                                 "BEGIN SELECT RAISE(FAIL, 'jammed'); END"});
        VERIFY_FAILS_WITH(applyImport(*library, plan), "jammed");
        QCOMPARE(idsOf(library->finished(slidingGame())), "");
    }

    void aBadEntryIsNamedWithItsCause() {
        const ScratchLibrary library(catalog());
        const std::vector<std::tuple<QString, QJsonValue, QByteArray>> faults{
            {"game", "chess", "There is no game “chess”"},
            {"rules_version", 99, "This game was played with a newer version"},
            {"id", "", "“id” must have 1 to 64"},
            {"id", QJsonValue::Undefined, "“id” is missing"},
            {"puzzle", QJsonObject{{"state", "2 1 3/4 5 6/7 8 0"}}, "This state cannot be solved"},
            {"settings", "size=9x9", "Its settings give the size 9×9, but its puzzle is 3×3"},
            {"finished", "2026-12-25T10:00:00", "“finished” must be a date with its zone"},
            {"origin", "stolen", "“origin” cannot be “stolen”"},
            {"group", 11, "“group” must be a whole number from 1 to 10"},
            {"input", "voice", "“voice” is not an input mode"},
            {"seed", QString(65, u'a'), "A seed is a number or words"},
            {"events", QJsonArray{"5 move U", 6}, "Event 2 must be text"},
            {"events", QJsonArray{"5 move U", "6 move U"}, "Event 2 (6 move U): No tile"},
            {"events", QJsonArray{"5 move U"}, "It is marked as finished, but"}};
        for (const auto& [key, value, words] : faults) {
            VERIFY_FAILS_WITH(library.importText(withSecondGame(key, value)), "Entry 2: " + words);
        }
        QCOMPARE(idsOf(library->finished(slidingGame())), "");
        QVERIFY(must(library->groupNames(slidingGame())).empty());
        QCOMPARE(must(library.importText(withSecondGame("from_a_later_release", 1))), 2);
    }

    void aBadFileIsExplained() {
        const ScratchLibrary library(catalog());
        VERIFY_FAILS_WITH(library.importText(" \n"), "The file is empty");
        VERIFY_FAILS_WITH(library.importText("// mine\n" + twoGames_), "starts with “// mine”");
        for (const char* other : {"null", "{}", "game,finished", R"([{"a":1}])"}) {
            VERIFY_FAILS_WITH(library.importText(other), "neither a JSON export");
        }
        VERIFY_FAILS_WITH(library.importText(edited(R"("version":1)", R"("version":2)")),
                          "from a newer Puzzlebox");
        VERIFY_FAILS_WITH(library.importText(edited(R"("group":2)", R"("group":0)")),
                          "Group name 1: “group” must be");
        VERIFY_FAILS_WITH(library.importText(edited(R"("id":"b")", R"("id":b)")),
                          "Line 5: This is not valid JSON");
        for (qsizetype length = 1; length < twoGames_.trimmed().size(); length += 7) {
            QVERIFY(!library.importText(twoGames_.first(length)));
        }
        QCOMPARE(idsOf(library->finished(slidingGame())), "");
    }

    void csvOpensRightInASpreadsheet() {
        const ScratchLibrary library(catalog());
        must(library->save(*wonSolve("=a")));
        must(library->save(*begunSolve("unfinished")));
        must(library->nameGroup(slidingGame(), 1, "练习, \"快\""));
        Budget budget;
        must(exportCsv(*library, std::array{&slidingGame()}, library.file("out.csv"), budget));
        QCOMPARE(
            contentsOf(library.file("out.csv")),
            "\xEF\xBB\xBFgame,finished,status,settings,group,group_name,origin,input,counts,"
            "time_ms,length,tps,observation_ms,manhattan,ao5_ms,ao12_ms,ao50_ms,ao100_ms,"
            "seed,puzzle,moves,id\r\nsliding," +
                QDateTime::fromMSecsSinceEpoch(christmas).toString("yyyy-MM-dd HH:mm:ss").toUtf8() +
                ",won,size=3x3 blind=off,1,\"练习, \"\"快\"\"\",fresh,,TRUE,"
                "2000,3,1.500,500,3,,,,,,1 2 3/0 5 6/4 7 8,\"UL2\t\",'=a\r\n");
    }

    void aFailedExportKeepsTheOldFile() {
        const ScratchLibrary library(catalog());
        must(library.importText(twoGames_));
        const QString path = library.file("out");
        writeFile(path, "old");
        for (const auto write : {exportJson, exportCsv}) {
            Budget forOneGame(1);
            VERIFY_FAILS_WITH(write(*library, catalog(), path, forOneGame), "Cancelled");
            QCOMPARE(contentsOf(path), "old");
            Budget budget;
            VERIFY_FAILS_WITH(write(*library, catalog(), library->path(), budget),
                              "it is the library itself");
            VERIFY_FAILS_WITH(write(*library, catalog(), library.folder(), budget),
                              "it is a folder");
            VERIFY_FAILS_WITH(write(*library, catalog(), library.file("no/out"), budget),
                              "its folder does not exist");
        }
    }

    void bothBranchesOfAGameAreKeptInEitherOrder() {
        const QStringList files{sharedDataPath("library/desktop.json"),
                                sharedDataPath("library/laptop.json")};
        SKIP_WITHOUT(files[0]);
        const ScratchLibrary one(catalog());
        const ScratchLibrary other(catalog());
        for (const int index : {0, 1}) {
            QCOMPARE(must(one.import(files[index])), 1);
            QCOMPARE(must(other.import(files[1 - index])), 1);
        }
        for (const QString& again : files + QStringList{other.exported()}) {
            QCOMPARE(must(one.import(again)), 0);
        }
        QVERIFY(recordsIn(*one).size() == 2 && recordsIn(*other).size() == 2);
    }

    void pausesAndPencilMarksBlockNoContinuation() {
        const Game& maze = *must(findGame(catalog(), "maze"));
        const auto here = must(typedGame(maze, R"({"size":[4,1],"boards":[["1 1 1 0"]]})"));
        must(playMoves(*here, {"R"}, 5));
        const auto there = here->clone();
        must(here->append({Event::Kind::Pause, 6}));
        must(here->append({Event::Kind::Annotation, 7, "cross:1"}));
        must(playMoves(*there, {"R"}, 5));
        QCOMPARE(compareForms(here->record(), there->record()).kind,
                 FormComparison::Kind::Continuation);
        QCOMPARE(compareForms(there->record(), here->record()).kind,
                 FormComparison::Kind::NothingNew);
    }

    void aPreviewNamesForksDeletedGamesAndGroupConflicts() {
        const ScratchLibrary library(catalog());
        must(library.importText(twoGames_));
        must(library->remove({"b"}));
        must(library->nameGroup(slidingGame(), 2, "mine"));
        Budget budget;
        const ImportPlan plan =
            must(planImport(*library, edited("1500 move L", "1400 move L"), {}, budget));
        QCOMPARE(plan.forks.first.at(0).second.id, "a");
        QCOMPARE(plan.revived.first.at(0).second.id, "b");
        QCOMPARE(plan.groupConflicts.at(0).ours, "mine");
    }

    void aCellThatIsTooLongHoldsACodeOrNothing() {
        const ScratchLibrary library(catalog());
        const Game& maze = *must(findGame(catalog(), "maze"));
        const auto session =
            newGame(maze, must(Settings::parse(maze.info().settings, "size=100x100")), 1);
        QVERIFY(std::ssize(maze.puzzleText(*session)) > CsvRow::longestCell);
        const auto wandering = begunSolve("long");
        for (int round = 0; round < 17'000; ++round) {
            must(playMoves(*wandering, {"D", "U"}));
        }
        for (Session* each : {session.get(), wandering.get()}) {
            finish(*each, christmas);
            must(library->save(*each));
        }
        Budget budget;
        QCOMPARE(must(exportCsv(*library, catalog(), library.file("out.csv"), budget)).emptyCells,
                 1);
        const QByteArray csv = contentsOf(library.file("out.csv"));
        QVERIFY(csv.contains(puzzleCode(maze, *session).c_str()) && csv.contains(",,long"));
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(exchange_test, puzzlebox::testing::ExchangeTest)
#include "exchange_test.moc"
