#include "core/coaching/advice.h"
#include "core/coaching/coach.h"
#include "core/formats/json.h"
#include "tests/contract/every_game.h"

#include <QDir>

namespace puzzlebox::testing {

/// tests/golden/README.md tells how to write a record.
class GoldenContract : public QObject {
    Q_OBJECT

    static constexpr Millis moveInterval = 250;

    static QString gameId() { return toQString(testedGame().info().id); }
    static QString pathOf(const QString& name) { return sourcePath("tests/golden/" + name); }

    static QStringList recordNames() {
        return QDir(pathOf({})).entryList({gameId() + ".json", gameId() + "-*.json"});
    }

    static json::Fields read(const QString& name) {
        return json::Fields(must(json::parse(contentsOf(pathOf(name)))).toObject());
    }

    static Record generated(const json::Fields& golden) {
        const Game& game = testedGame();
        Budget budget;
        return must(game.generate(
            must(Settings::parse(game.info().settings, must(golden.text("settings", "")))),
            must(Seed::parse(must(golden.text("seed", "1")))), budget));
    }

    /// Follows the coach, or chance in a game without one.
    static void playOut(Session& session) {
        constexpr int mostMoves = 400;
        const Coach* coach = testedGame().coach();
        const QTemporaryDir cache;
        Budget budget;
        Rng rng(1);
        while (session.lastFrame() < mostMoves && !session.legalMoves().empty()) {
            std::vector<std::string> moves;
            if (coach != nullptr) {
                moves = coach->advise(session, {budget, cache.path()}).value_or(Advice()).moves;
            }
            if (moves.empty()) {
                moves = {rng.pick(session.legalMoves())};
            }
            must(playMoves(session, moves, moveInterval));
        }
    }

    static void write(const QString& name) {
        const auto session = must(testedGame().load(
            generated(QFile::exists(pathOf(name)) ? read(name) : json::Fields({}))));
        playOut(*session);
        const Record& record = session->record();
        const std::string moves = testedGame().joinMoves(session->movesTo(session->lastFrame()));
        QByteArrayList lines;
        for (const QJsonObject& field :
             {QJsonObject{{"rules_version", record.rulesVersion}},
              QJsonObject{{"settings", toQString(record.settings)}},
              QJsonObject{{"seed", toQString(record.seed)}}, QJsonObject{{"puzzle", record.puzzle}},
              QJsonObject{{"moves", toQString(moves)}},
              QJsonObject{{"result", resultOf(*session)}}}) {
            lines.append("  " + json::compact(field).sliced(1).chopped(1));
        }
        writeFile(pathOf(name), "{\n" + lines.join(",\n") + "\n}\n");
    }

private slots:
    void initTestCase_data() { addEveryGame(); }

    void hasARecord() {
        const QString wanted = qEnvironmentVariable("PUZZLEBOX_WRITE_GOLDEN");
        if (wanted.section('-', 0, 0) == gameId()) {
            write(wanted + ".json");
        }
        QVERIFY2(!recordNames().isEmpty(),
                 qPrintable("Write one with: PUZZLEBOX_WRITE_GOLDEN=" + gameId() +
                            " build/bin/tests/contract_tests golden_test"));
    }

    void theSeedGivesThePinnedPuzzle() {
        for (const QString& name : recordNames()) {
            const json::Fields golden = read(name);
            if (golden.has("seed")) {
                QVERIFY2(generated(golden).puzzle == must(golden.object("puzzle")),
                         qPrintable(name + " differs: see tests/golden/README.md."));
            }
        }
    }

    void theMovesGiveThePinnedResult() {
        const Game& game = testedGame();
        for (const QString& name : recordNames()) {
            const json::Fields golden = read(name);
            const auto session =
                must(game.load({.rulesVersion = must(golden.integer("rules_version", 1, 1000)),
                                .settings = must(golden.text("settings")),
                                .puzzle = must(golden.object("puzzle"))}));
            must(playMoves(*session, must(game.splitMoves(must(golden.text("moves")))),
                           moveInterval));
            QVERIFY(session->hasMoves());

            // A game may have gained figures since.
            const QJsonObject pinned = must(golden.object("result"));
            const QJsonObject actual = resultOf(*session);
            QJsonObject compared{{"outcome", actual["outcome"]}};
            for (const QString& key : pinned.keys()) {
                compared[key] = actual[key];
            }
            QCOMPARE(compared, pinned);
        }
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(golden_test, puzzlebox::testing::GoldenContract)
#include "golden_test.moc"
