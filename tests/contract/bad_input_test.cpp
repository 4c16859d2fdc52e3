#include "core/formats/json.h"
#include "core/formats/text.h"
#include "core/library/exchange/export.h"
#include "core/library/exchange/import.h"
#include "core/library/exchange/record_json.h"
#include "tests/contract/every_game.h"
#include "tests/support/saved_forms.h"

namespace puzzlebox::testing {

class BadInputContract : public QObject {
    Q_OBJECT

    static QString gameId() { return toQString(testedGame().info().id); }

    static Record finishedGame() {
        const auto session = randomGame(easiestSettings(), 1, 10);
        finish(*session, 1'800'000'000'000);
        return session->record();
    }

    static QJsonObject exportOf(const QJsonObject& game, const QString& groupName = "a") {
        return {{"format", exportFormat},
                {"version", exportVersion},
                {"groups",
                 QJsonArray{QJsonObject{{"game", gameId()}, {"group", 1}, {"name", groupName}}}},
                {"games", QJsonArray{game}}};
    }

    /// The game that an import would add, with the name of its group.
    static Result<QByteArray> planned(const ScratchLibrary& library, const QByteArray& file) {
        writeFile(library.file("in.json"), file);
        Budget budget;
        TRY_LET(plan, planImport(*library, library.file("in.json"), {}, budget));
        TRY(plan.games->rewind());
        TRY_LET(game, plan.games->next());
        game.record.puzzle = must(testedGame().adopt({.object = game.record.puzzle})).puzzle;
        return json::compact(recordJson(game.record, 0)) + game.events +
               plan.groupNames.at(0).name.c_str();
    }

    /// The rows of RFC 4180.
    static QList<QStringList> cellsOf(const QString& csv) {
        QList<QStringList> rows{{""}};
        bool quoted = false;
        for (qsizetype at = 0; at < csv.size(); ++at) {
            if (csv[at] == u'"' && !(quoted && csv.sliced(at).startsWith("\"\""))) {
                quoted = !quoted;
            } else if (!quoted && csv[at] == u',') {
                rows.back().append("");
            } else if (!quoted && csv[at] == u'\n') {
                rows.append(QStringList{""});
            } else if (quoted || csv[at] != u'\r') {
                rows.back().back() += csv[at];
                at += csv[at] == u'"' ? 1 : 0;
            }
        }
        rows.removeLast();
        return rows;
    }

private slots:
    void initTestCase_data() { addEveryGame(); }

    void aPuzzleIsTheSameHoweverItWasSaved() {
        const QJsonObject puzzle = finishedGame().puzzle;
        QJsonObject file = puzzle;
        file["game"] = gameId().toUpper();
        file["comment"] = chineseWords;
        auto forms = savedForms(QJsonDocument(file));
        forms["capital keys"] = json::compact(withCapitalKeys(file).toObject());
        forms["fenced"] = "```json\n" + QJsonDocument(file).toJson() + "```\n";
        for (const auto& [name, bytes] : forms) {
            const auto session = typedGame(testedGame(), bytes);
            QVERIFY2(session && (*session)->record().puzzle == puzzle,
                     qUtf8Printable(name + ' ' + errorOf(session)));
        }
    }

    void whatCameAlongWithAPuzzleIsNamed() {
        const QByteArray puzzle = json::compact(finishedGame().puzzle);
        for (const char* line : {"```", "// mine\n", "# mine\n"}) {
            VERIFY_FAILS_WITH(typedGame(testedGame(), line + puzzle), "a comment or a code fence");
        }
        VERIFY_FAILS_WITH(typedGame(testedGame(), puzzle.chopped(1) + ",}"),
                          "no value follows a comma");
    }

    void anExportIsTheSameHoweverItWasSaved() {
        const ScratchLibrary library(catalog());
        QJsonObject game = recordJson(finishedGame(), 0);
        const QJsonObject file = exportOf(game, chineseWords);
        const QByteArray clean = must(planned(library, json::compact(file)));
        QVERIFY(clean.endsWith(chineseWords.toUtf8()));

        auto forms = savedForms(QJsonDocument(file));
        forms["capital keys"] = json::compact(withCapitalKeys(file).toObject());
        for (const char* key : {"game", "origin", "settings", "input"}) {
            game[key] = game[key].toString().toUpper();
        }
        game["events"] = QJsonArray::fromStringList(
            game["events"].toVariant().toStringList().join('\n').toUpper().split('\n'));
        forms["capital names"] = json::compact(exportOf(game, chineseWords));
        for (const auto& [name, bytes] : forms) {
            const Result<QByteArray> result = planned(library, bytes);
            QVERIFY2(result == clean, qUtf8Printable(name + ' ' + errorOf(result)));
        }
    }

    void movesAreTheSameHoweverTheyWereTyped() {
        const auto session = randomGame(easiestSettings(), 2, 30);
        const std::vector<std::string> moves = session->movesTo(session->lastFrame());
        QVERIFY(!moves.empty());
        const std::string text = testedGame().joinMoves(moves);
        QString wide(QChar::ByteOrderMark);
        for (const char letter : text) {
            wide += letter == ' ' ? QChar(u'　') : QChar(letter - '!' + u'！');
        }
        for (const std::string& typed : {lowerCase(text), toUtf8(wide), join(moves, "\r\n\r\n")}) {
            QCOMPARE(must(testedGame().splitMoves(typed)), moves);
        }
    }

    void newerRulesAreRefusedUntouched() {
        const int ours = testedGame().info().rulesVersion;
        const Record record = finishedGame();
        QJsonObject puzzle = record.puzzle;
        puzzle["rules_version"] = ours;
        must(typedGame(testedGame(), json::compact(puzzle)));
        // A newer puzzle need not have any of today's keys.
        VERIFY_FAILS_WITH(typedGame(testedGame(), json::compact({{"rules_version", ours + 1}})),
                          "from a newer Puzzlebox");

        QJsonObject game = recordJson(record, 0);
        game["rules_version"] = ours + 1;
        const ScratchLibrary library(catalog());
        const QByteArray file = json::compact(exportOf(game));
        writeFile(library.file("in.json"), file);
        VERIFY_FAILS_WITH(library.import(library.file("in.json")), "newer version");
        QCOMPARE(contentsOf(library.file("in.json")), file);
        QVERIFY(must(library->finished(testedGame())).empty());
    }

    void textPastALimitIsRefused() {
        const Game& game = testedGame();
        const auto session = newGame(game, easiestSettings(), 1);
        const std::string move = session->legalMoves().front();
        const std::string longest = move + std::string(json::longestText - move.size(), ' ');
        QCOMPARE(must(game.splitMoves(longest)).size(), 1U);
        VERIFY_FAILS_WITH(game.splitMoves(longest + ' '), "the limit is 1000000 characters");
        VERIFY_FAILS_WITH(game.adopt({.text = longest + ' '}), "the limit is 1000000 characters");
        VERIFY_FAILS_WITH(game.splitMoves(move + "999999999"), "9");
        VERIFY_FAILS_WITH(session->append({.move = longest}), "the limit of 1000 bytes");
    }

    void aPlayersTextStaysTextInTheLibraryAndInExports() {
        const ScratchLibrary library(catalog());
        Record record = finishedGame();
        for (const QString text : {"'); DROP TABLE games; --", "=cmd|' /C calc'!A0", "@a,\"b\"\\",
                                   "? :id %1 %_", "-史\U0001F600"}) {
            record.id = record.seed = toUtf8(text);
            const QString name = text + "\r\n=" + text;
            QCOMPARE(must(library.importText(json::compact(exportOf(recordJson(record, 0), name)))),
                     1);
            QCOMPARE(must(library->load(record.id))->record(), record);
            QCOMPARE(must(library->finished(testedGame())).at(0).id, record.id);
            QCOMPARE(must(library->groupNames(testedGame())).at(1), toUtf8(name));
            const QJsonValue exported = must(json::parse(contentsOf(library.exported())));
            QCOMPARE(exported["games"][0]["seed"].toString(), text);
            QCOMPARE(exported["groups"][0]["name"].toString(), name);

            Budget budget;
            must(exportCsv(*library, catalog(), library.file("a.csv"), budget));
            const QList<QStringList> rows = cellsOf(contentsOf(library.file("a.csv")));
            QCOMPARE(rows.size(), 2);
            QCOMPARE(rows[1].size(), rows[0].size());
            const QString guard = QString("=@-").contains(text.front()) ? "'" : "";
            QCOMPARE(rows[1][rows[0].indexOf("id")].trimmed(), guard + text);
            QCOMPARE(rows[1][rows[0].indexOf("seed")].trimmed(), guard + text);
            QCOMPARE(rows[1][rows[0].indexOf("group_name")].trimmed(), guard + name);

            must(library->remove({record.id}));
            must(library->nameGroup(testedGame(), 1, ""));
        }
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(bad_input_test, puzzlebox::testing::BadInputContract)
#include "bad_input_test.moc"
