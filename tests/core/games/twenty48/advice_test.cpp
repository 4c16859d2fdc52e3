#include "core/games/twenty48/coach/coach.h"
#include "tests/core/games/twenty48/fixtures.h"

namespace puzzlebox::twenty48 {

class AdviceTest : public QObject {
    Q_OBJECT

    Result<QJsonObject> analysis(const char* board) {
        return coach_.analyze({{"board", board}}, context_);
    }

    Twenty48Coach coach_;
    Budget budget_;
    EngineContext context_{budget_};

private slots:
    void aHintGivesTheFourDirections() {
        // Right ends the game whichever tile comes.
        constexpr const char* board = "8 16 32 64/16 32 64 128/32 64 128 256/8 16 512 512";
        const Advice advice = must(coach_.advise(gameFrom(board), context_));
        const QJsonObject options = must(analysis(board))["options"].toObject();
        QCOMPARE(advice.headline.text(), "Slide left");
        QVERIFY(advice.moves == std::vector<std::string>{"L"});
        QCOMPARE(advice.certainty, Certainty::Approximate);
        QCOMPARE(advice.reason.text().section(":\n", 1),
                 QString("Left %1 · Right 1024\nUp is blocked · Down is blocked")
                     .arg(options["L"].toObject()["value"].toInt()));
    }

    void aHintKnowsNoSpawn() {
        const auto reasonWith = [this](std::int64_t spawnSeed) {
            return must(coach_.advise(gameFrom("64 32 8 2/4 8 2 0/2 0 4 0/0 2 0 0", spawnSeed),
                                      context_))
                .reason;
        };
        QVERIFY(reasonWith(1) == reasonWith(2));
    }

    void analysisListsTheLegalMoves() {
        const QJsonObject result = must(analysis("2 2 4 4/0 0 0 0/0 0 0 0/0 0 0 0"));
        const QJsonObject options = result["options"].toObject();
        QCOMPARE(options.keys(), (QStringList{"D", "L", "R"}));
        QCOMPARE(options["L"]["after"].toString(), "4 8 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
        QCOMPARE(options["L"]["gained"].toInt(), 12);
        for (const QJsonValue option : options) {
            QVERIFY(option["value"].toInt() <= options[result["best"].toString()]["value"].toInt());
        }
    }

    void analysisOfTheEndAndOfNonsense() {
        const QJsonObject stuck = must(analysis("2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2"));
        QVERIFY(stuck["best"].isNull() && stuck["options"].toObject().isEmpty());
        VERIFY_FAILS_WITH(analysis("2 6 0 0/0 0 0 0/0 0 0 0/0 0 0 0"), "power of two");
        VERIFY_FAILS_WITH(coach_.analyze({}, context_), "board");
    }

    void itWinsClassicAndStopsThere() {
        auto session = seededGame("twos=90 goal=2048", 1);
        const Solution solution = must(coach_.solve(session, context_));
        must(playMoves(session, *solution.moves));
        QVERIFY(session.status(session.lastFrame()).won &&
                !session.status(session.lastFrame() - 1).won);
        QCOMPARE(
            solution.details,
            (QJsonObject{{"won", true}, {"best_tile", 2048}, {"score", session.state().score}}));
    }

    void itReportsALoss() {
        const Solution solution = must(coach_.solve(
            gameFrom("8 16 32 64/128 256 512 1024/16 32 64 128/256 512 2048 0"), context_));
        QCOMPARE(solution.details["won"], false);
        QVERIFY(!solution.moves->empty());
    }

    void solvingStopsWithItsBudget() {
        Budget small(1000);
        VERIFY_FAILS_WITH(coach_.solve(seededGame("", 1), {small}), "cancelled");
    }
};

} // namespace puzzlebox::twenty48

TEST_ENTRY(advice_test, puzzlebox::twenty48::AdviceTest)
#include "advice_test.moc"
