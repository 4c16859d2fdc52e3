#include "core/formats/json.h"
#include "core/scores/scoreboard.h"
#include "tests/contract/every_game.h"

#include <set>

namespace puzzlebox::testing {

class RulesContract : public QObject {
    Q_OBJECT

    template <class Rows>
    static bool keysDiffer(const Rows& rows) {
        std::set<std::string_view> keys;
        return std::ranges::all_of(rows,
                                   [&](const auto& row) { return keys.insert(row.key).second; });
    }

    static Result<> add(Session& session, Event::Kind kind, const std::string& move = {}) {
        return session.append({kind, session.record().elapsed + 100, move});
    }

private slots:
    void initTestCase_data() { addEveryGame(); }

    void tablesAreWellFormed() {
        const GameInfo& info = testedGame().info();
        QCOMPARE(must(findGame(catalog(), info.id)), &testedGame());
        QVERIFY(!Message(info.title).isEmpty());
        QVERIFY(keysDiffer(info.settings.rows) && keysDiffer(info.settings.presets));
        QVERIFY(keysDiffer(info.metrics) && keysDiffer(info.inputModes));
        QVERIFY(!info.settings.presets.empty() && !info.metrics.empty());
        QVERIFY(info.metrics.size() <= 8 * sizeof(Scoreboard::Row::newBests));
        const Metric& first = info.metrics.front();
        QVERIFY((first.exportOnly ? testedGame().coach()->digestMetrics().front() : first).better !=
                Better::Neither);
        for (const Metric& metric : info.metrics) {
            QCOMPARE(Message(metric.bestLabel).isEmpty(), metric.better == Better::Neither);
        }
        for (const Preset& preset : info.settings.presets) {
            const Settings settings = defaultSettings().withPreset(preset);
            QCOMPARE(settings.preset(), &preset);
            QVERIFY(!settings.title().isEmpty());
            QVERIFY(must(Settings::parse(info.settings, settings.text())) == settings);
        }
    }

    void theSameSeedGivesTheSamePuzzle() {
        const auto puzzle = [](std::uint64_t seed) {
            return newGame(testedGame(), defaultSettings(), seed)->record().puzzle;
        };
        const QJsonObject first = puzzle(1);
        QVERIFY(puzzle(2) != first);
        QCOMPARE(puzzle(1), first);
    }

    void puzzlesSurviveJsonAndText() {
        const Game& game = testedGame();
        for (const Settings& settings : {easiestSettings(), defaultSettings()}) {
            const auto session = newGame(game, settings, 3);
            QJsonObject json = session->record().puzzle;
            json["a key from a later version"] = true;
            for (const QByteArray& text :
                 {json::compact(json), QByteArray(game.puzzleText(*session).c_str())}) {
                const auto copy = must(typedGame(game, text));
                QCOMPARE(copy->record().puzzle, session->record().puzzle);
                QCOMPARE(positionOf(*copy), positionOf(*session));
            }
            json["game"] = "another";
            VERIFY_FAILS_WITH(typedGame(game, json::compact(json)), "another");
        }
    }

    void aDamagedPuzzleIsRefusedOrPlayable() {
        const QJsonObject whole = newGame(testedGame(), easiestSettings(), 4)->record().puzzle;
        const std::vector<QJsonValue> wrongValues{
            QJsonValue::Undefined, QJsonValue::Null,      -1,           0, 0.5, 1e12, "", "?",
            QJsonArray(),          QJsonArray{-1, 99999}, QJsonObject()};
        Rng rng(4);
        int refused = 0;
        for (const QString& key : whole.keys()) {
            for (const QJsonValue& wrong : wrongValues) {
                QJsonObject damaged = whole;
                damaged.insert(key, wrong);
                if (const auto session = typedGame(testedGame(), json::compact(damaged))) {
                    playAtRandom(**session, rng, 5);
                } else {
                    QVERIFY(!session.error().text().isEmpty());
                    ++refused;
                }
            }
        }
        QVERIFY(refused > 0);
    }

    void movesSurviveText() {
        const Game& game = testedGame();
        const auto session = randomGame(defaultSettings(), 5, 60);
        const std::vector<std::string> moves = session->movesTo(session->lastFrame());
        QVERIFY(!moves.empty());
        QCOMPARE(must(game.splitMoves(game.joinMoves(moves))), moves);
        QCOMPARE(must(game.splitMoves("  " + game.joinMoves(moves) + " \r\n")), moves);
        QVERIFY(must(game.splitMoves("")).empty());
        VERIFY_FAILS_WITH(game.splitMoves("@"), "@");
        for (const Event& event : session->record().events) {
            QCOMPARE(must(parseEvent(eventText(event))), event);
        }
    }

    void exactlyTheLegalMovesAreAccepted() {
        const auto session = newGame(testedGame(), defaultSettings(), 6);
        QVERIFY(!session->legalMoves().empty());
        Rng rng(6);
        std::set<std::string> seen;
        for (int step = 0; step < 40; ++step) {
            const std::vector<std::string> legal = session->legalMoves();
            seen.insert(legal.begin(), legal.end());
            for (const std::string& move : seen) {
                const auto copy = session->clone();
                const bool accepted = add(*copy, Event::Kind::Move, move).has_value();
                QVERIFY2(std::ranges::count(legal, move) == int{accepted}, move.c_str());
                QVERIFY2(accepted || copy->record() == session->record(), move.c_str());
            }
            QCOMPARE(session->summary().metrics.size(), session->info().metrics.size());
            playAtRandom(*session, rng, 1);
        }
    }

    void undoFollowsThePolicy() {
        const auto session = newGame(testedGame(), defaultSettings(), 7);
        const UndoPolicy policy = session->info().undo;
        const QString start = positionOf(*session);
        const std::string move = session->legalMoves().front();
        QVERIFY(!add(*session, Event::Kind::Undo));
        must(add(*session, Event::Kind::Move, move));
        const QString moved = positionOf(*session);

        QCOMPARE(session->canUndo(), policy != UndoPolicy::None);
        QCOMPARE(add(*session, Event::Kind::Undo).has_value(), policy != UndoPolicy::None);
        QCOMPARE(session->summary().assisted, policy == UndoPolicy::Assists);
        if (policy != UndoPolicy::None) {
            QCOMPARE(positionOf(*session), start);
            must(add(*session, Event::Kind::Redo));
        }
        QCOMPARE(positionOf(*session), moved);
    }

    /// So undo cannot draw another future.
    void thePositionDependsOnlyOnTheMovesThatStand() {
        for (const std::uint64_t seed : {8, 9}) {
            const auto session = randomGame(defaultSettings(), seed, 120);
            const auto direct = must(testedGame().load(retryOf(session->record())));
            must(playMoves(*direct, session->movesTo(session->lastFrame())));
            QCOMPARE(positionOf(*direct), positionOf(*session));
        }
    }

    void nothingFollowsTheEnd() {
        const auto session = newGame(testedGame(), easiestSettings(), 10);
        const std::string move = session->legalMoves().front();
        finish(*session, 0);
        QCOMPARE(session->outcome(), Outcome::Abandoned);
        QVERIFY(session->legalMoves().empty());
        VERIFY_FAILS_WITH(add(*session, Event::Kind::Move, move), "over");
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(rules_test, puzzlebox::testing::RulesContract)
#include "rules_test.moc"
