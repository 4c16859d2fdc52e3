#include "core/formats/json.h"
#include "core/library/exchange/import.h"
#include "tests/core/library/solves.h"
#include "tests/support/saved_forms.h"

#include <QJsonDocument>
#include <QStringEncoder>

namespace puzzlebox::testing {

class WebScoresTest : public QObject {
    Q_OBJECT

    /// Two clicks, 3.06 s apart, as the site would store them.
    static QJsonObject score(const QJsonObject& changes = {}) {
        QJsonObject entry = must(json::parse(R"({"size":3, "scramble":"1,2,3,0,5,6,4,7,8",
            "time":"3.60", "step":3, "tps":"0.98", "moveMode":"slide", "gameMode":"normal",
            "observeTime":500, "group":2, "dateTime":"2026/12/25 下午1:52:25", "ao5":"9.99",
            "moveSequence":[{"direction":"U","time":500}, {"direction":"L","time":3560},
                            {"direction":"L","time":3560}]})"))
                                .toObject();
        for (const QString& key : changes.keys()) {
            entry[key] = changes[key];
        }
        return entry;
    }

    static QByteArray fileOf(const QJsonArray& scores) {
        return QJsonDocument(scores).toJson(QJsonDocument::Compact);
    }

    static std::unique_ptr<Session> imported(const QJsonObject& changes) {
        const ScratchLibrary library(catalog());
        must(library.importText(fileOf({score(changes)})));
        return must(library->load(must(library->finished(slidingGame())).at(0).id));
    }

    /// The days that the games get, oldest first, or the error.
    static QString daysOf(const QStringList& written, std::optional<DateOrder> order = {}) {
        QJsonArray scores;
        for (const QString& day : written) {
            scores.append(score({{"dateTime", day + ", 12:00:00"}}));
        }
        const ScratchLibrary library(catalog());
        const QString error = errorOf(library.importText(fileOf(scores), order));
        QStringList days;
        for (const Summary& game : must(library->finished(slidingGame()))) {
            days.append(QDateTime::fromMSecsSinceEpoch(game.date).toString("MMM d"));
        }
        return error + days.join(", ");
    }

private slots:
    void scoresAreTheSameHoweverTheyWereSaved() {
        const QJsonArray scores{
            score({{"dateTime", "2026/12/25 13:52:25"}, {"note", chineseWords}})};
        const ScratchLibrary library(catalog());
        QCOMPARE(must(library.importText(fileOf(withCapitalKeys(scores).toArray()))), 1);
        for (const auto& [name, bytes] : savedForms(QJsonDocument(scores))) {
            // Their ids come from their content.
            QVERIFY2(library.importText(bytes) == 0, name.constData());
        }
    }

    void aMouseSolveIsTimedByItsMoves() {
        const auto session = imported({});
        const Record& record = session->record();
        QCOMPARE(packEvents(record.events), "500 move U\n3560 move L\n3560 run L\n");
        QCOMPARE(session->clock(), 3060);
        QCOMPARE(record.input, "hover");
        QCOMPARE(record.group, 2);
        QCOMPARE(record.finished, QDateTime({2026, 12, 25}, {13, 52, 25}).toMSecsSinceEpoch());
        QCOMPARE(record.started, *record.finished - 3560);
        QVERIFY(record.origin == Origin::Imported && !record.timingEstimated);
        QVERIFY(counts(session->summary()));

        const auto blind = imported({{"gameMode", "blind"}, {"time", "3.56"}});
        QCOMPARE(blind->clock(), 3560);
        QVERIFY(blind->settings().isOn("blind"));
    }

    void aKeyboardSolveIsRepairedByItsTps() {
        QJsonObject keys{{"moveMode", "keyboard"}, {"moveSequence", QJsonArray{"U", "L", "L"}}};
        const auto repaired = imported(keys);
        QCOMPARE(packEvents(repaired->record().events), "500 move U\n2030 move L\n3560 move L\n");
        QVERIFY(repaired->record().timingEstimated);
        keys["tps"] = "0.83";
        QCOMPARE(imported(keys)->clock(), 3600);
        keys["gameMode"] = "blind";
        QCOMPARE(imported(keys)->clock(), 3600);
        keys["time"] = "3.61";
        keys["tps"] = "0.98";
        QCOMPARE(imported(keys)->clock(), 3610);
    }

    void aNullFigureIsWorkedOutFromTheRest() {
        const Record whole = imported({})->record();
        for (const char* key : {"observeTime", "time", "tps", "step", "size", "scramble"}) {
            const Record record = imported({{key, QJsonValue::Null}})->record();
            QVERIFY2(record.events == whole.events && record.puzzle == whole.puzzle, key);
        }
        QJsonObject keys{{"moveSequence", QJsonArray{"U", "L", "L"}},
                         {"observeTime", QJsonValue::Null}};
        QCOMPARE(imported(keys)->clock(), 3060);
        keys["time"] = QJsonValue::Null;
        QCOMPARE(imported(keys)->clock(), 3061);
        keys["tps"] = QJsonValue::Null;
        VERIFY_FAILS_WITH(ScratchLibrary(catalog()).importText(fileOf({score(keys)})),
                          "“time” must be in seconds");
    }

    void takesTheFileAsPeopleSaveIt() {
        using enum QStringConverter::Encoding;
        const QByteArray plain = fileOf({score()});
        const ScratchLibrary library(catalog());
        QCOMPARE(must(library.importText(fileOf({score(), score()}))), 1);
        for (const QByteArray& saved : QByteArrayList{
                 "\xEF\xBB\xBF" + plain, "'" + plain + "'\r\n", '"' + plain + '"',
                 '"' + QByteArray(plain).replace('"', "\\\"") + '"',
                 QStringEncoder(Utf16LE, QStringConverter::Flag::WriteBom)("'" + plain + "'"),
                 QStringEncoder(Utf16BE, QStringConverter::Flag::WriteBom)(QString(plain)),
                 QJsonDocument(QJsonArray{score()}).toJson().replace("\n", "\r\n"),
                 fileOf({score({{"dateTime", "25.12.2026, 13:52:25"}, {"time", 3.6}})})}) {
            const Result<int> added = library.importText(saved);
            QCOMPARE(errorOf(added), "");
            QCOMPARE(*added, 0);
        }
    }

    void theWholeFileSettlesTheOrderOfDayAndMonth() {
        QCOMPARE(daysOf({"5/6/2026", "25/12/2026"}), "Jun 5, Dec 25");
        QCOMPARE(daysOf({"5/6/2026", "12/25/2026"}), "May 6, Dec 25");
        QCOMPARE(daysOf({"5.6.2026"}), "Jun 5");
        QCOMPARE(daysOf({"6/6/2026", "2026/7/8"}, DateOrder::DayFirst), "Jun 6, Jul 8");
    }

    void ambiguousDatesAreThePlayersChoice() {
        const QString question = Message(ambiguousDatesPhrase, "5/6/2026, 12:00:00").text();
        QCOMPARE(daysOf({"5/6/2026", "2026/12/25"}), question);
        QCOMPARE(daysOf({"5/6/2026", "25/12/2026", "12/26/2026"}), question);
        QCOMPARE(daysOf({"5/6/2026"}, DateOrder::MonthFirst), "May 6");
        QCOMPARE(daysOf({"5/6/2026"}, DateOrder::DayFirst), "Jun 5");
        QVERIFY(daysOf({"5/6/2026", "25/12/2026"}, DateOrder::MonthFirst)
                    .endsWith("does not have its day and month in the chosen order."));
    }

    void aBadScoreIsNamedAndNothingIsAdded() {
        const ScratchLibrary library(catalog());
        const std::vector<std::tuple<QString, QJsonValue, QByteArray>> faults{
            {"size", 4, "A scramble of size 4 has 16 tiles, but this one has 9"},
            {"scramble", "2,1,3,0,5,6,4,7,8", "This state cannot be solved"},
            {"scramble", "1,1,3,0,5,6,4,7,8", "Tile 1 appears twice"},
            {"time", "--", "“time” must be in seconds"},
            {"dateTime", "today", "“today” is not a date"},
            {"moveSequence", QJsonArray(), "It has no moves"},
            {"moveSequence", QJsonArray{"U", 5}, "Move 2: “direction” is missing"},
            {"moveSequence", QJsonArray{"R"}, "Event 1 (500 move R): No tile"},
            {"moveSequence", QJsonArray{"U", "L"}, "It is marked as finished, but"}};
        for (const auto& [key, value, words] : faults) {
            VERIFY_FAILS_WITH(library.importText(fileOf({score(), score({{key, value}})})),
                              "Entry 2: " + words);
        }
        QCOMPARE(idsOf(library->finished(slidingGame())), "");
    }

    /// Their letters solve their scrambles only as the directions of the tiles.
    void importsSolvesRecordedOnTheSite() {
        const QString path = sharedDataPath("sliding/web-scores.json");
        SKIP_WITHOUT(path);
        const ScratchLibrary library(catalog());
        Budget budget;
        const ImportPlan plan = must(planImport(*library, path, {}, budget));
        QCOMPARE(plan.repaired, 4);
        QCOMPARE(must(applyImport(*library, plan)).added, 18);

        const QJsonArray entries = must(json::parse(contentsOf(path))).toArray();
        const std::vector<Summary> games = must(library->finished(slidingGame()));
        for (int index = 0; index < entries.size(); ++index) {
            const QJsonValue entry = entries[index];
            const Summary& game = games.at(index);
            QCOMPARE(game.outcome, Outcome::Won);
            QCOMPARE(game.length, entry["step"].toInt());
            QCOMPARE(toQString(decimal(game.metrics[2], 2)), entry["tps"].toString());
            QCOMPARE(game.metrics[3], entry["observeTime"].toDouble());
            QCOMPARE(game.metrics[4], entry["manhattanDistance"].toDouble());
        }
        QCOMPARE(must(library.import(path)), 0);
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(web_scores_test, puzzlebox::testing::WebScoresTest)
#include "web_scores_test.moc"
