#include "core/coaching/coach.h"
#include "core/games/tower/game.h"
#include "core/games/tower/search/climb.h"
#include "core/games/tower/search/planner.h"
#include "tests/core/games/tower/towers.h"

namespace puzzlebox::tower {

using namespace testing;

class TowerCoachTest : public QObject {
    Q_OBJECT

    static Playthrough<MagicTower> played(const std::vector<QStringList>& floors,
                                          std::string_view moves) {
        Playthrough<MagicTower> session({.id = newRecordId()}, playable(floors));
        must(playMoves(session, must(game().splitMoves(moves))));
        return session;
    }

    /// Tries every order.
    static Points bestHp(const GateGraph& graph, const Climb& climb) {
        Points best = 0;
        for (int gate = 0; gate < std::ssize(graph.gates()); ++gate) {
            if (climb.isExposed(gate) && climb.canAfford(gate)) {
                Climb next = climb;
                next.open(gate);
                best = std::max(best, gate == graph.boss() ? next.hero().hp : bestHp(graph, next));
            }
        }
        return best;
    }

    Advice advice(const Session& session) {
        return must(game().coach()->advise(session, {budget_}));
    }
    Review review(const Session& session) {
        return must(game().coach()->review(session, {budget_}, {}));
    }

    /// One key: the left door has a gem and a potion behind it, the right one only a potion.
    const std::vector<QStringList> twoDoors_{
        {"Pr Gr Dy dn Dy Pr", "## ## 00 Ky 01", "## ## ## 03"}};
    Budget budget_;

private slots:
    void theSearchMatchesTryingEveryOrder() {
        Rng rng(1);
        int winnable = 0;
        for (int round = 0; round < 40; ++round) {
            QStringList tiles =
                QString("00 00 01 Dy Dy 03 Ky Gr Gr Pr Pr dn ## ## ## ..").split(' ');
            rng.shuffle(tiles);
            const Tower tower = sketch({{tiles.mid(0, 8).join(' '), tiles.mid(8).join(' ')}});
            const GateGraph graph(tower, startOf(tower), Help::None);
            const Points best = bestHp(graph, Climb(graph));
            QCOMPARE(findPlan(tower, startOf(tower), Help::None, {}, {20, 1'000'000}, budget_)
                         .hp.value_or(0),
                     best);
            winnable += best > 0 ? 1 : 0;
        }
        QVERIFY(winnable > 10 && winnable < 40);
    }

    void aHintNamesTheNextGate() {
        const Advice hint = advice(played(twoDoors_, ""));
        QCOMPARE(hint.headline.text(), "Open the yellow door on floor 1");
        QCOMPARE(hint.highlight.target, cellAt(3, 1));
        QCOMPARE(game().joinMoves(hint.moves), "D U L");
        QVERIFY(hint.reason.text().contains("wins with 90 HP"));
    }

    void aHintUsesThePickaxe() {
        const Advice hint = advice(played({{"dn pk 03", "## ++", "## Pr"}}, "R"));
        QCOMPARE(game().joinMoves(hint.moves), "PD");
    }

    void aLostGameIsLedBack() {
        auto session = played(twoDoors_, "D L R U R R R");
        const Advice lost = advice(session);
        QVERIFY(lost.moves.empty() && lost.headline.text().contains("No win found"));
        QCOMPARE(lost.highlight.target, cellAt(5, 1));
        QCOMPARE(lost.undos, 3);
        for (int undo = 0; undo < lost.undos; ++undo) {
            must(session.append({Event::Kind::Undo}));
        }
        QVERIFY(!advice(session).moves.empty());
    }

    void aHeroWhoHasFlownIsNotSentBackThere() {
        // The monster beside his landing place has to wait for gems that lie by the stairs.
        QStringList rows(11);
        rows[0] = "dn fl 00 Gr Gr Gr Pr Pr 03";
        rows[10] = "## ## ## ## ## ## Pr Pr 01 .. Pr";
        auto session = played({rows}, "R C");
        while (!session.isOver()) {
            const Advice hint = advice(session);
            QVERIFY(!hint.moves.empty());
            must(playMoves(session, hint.moves));
        }
    }

    void followingHintsReachesTheBestKnown() {
        Params params = paramsOf("short");
        params.floors = 2;
        Playthrough<MagicTower> session({.id = newRecordId()}, must(towerFrom(params)));
        const Solution solution = must(game().coach()->solve(session, {budget_}));
        while (!session.isOver()) {
            const Advice hint = advice(session);
            QVERIFY(!hint.moves.empty());
            must(playMoves(session, hint.moves));
        }
        QVERIFY(session.state().hero.hp > session.puzzle().parHp);
        QCOMPARE(session.state().hero.hp, solution.details["best_hp"].toInt());
        const Review result = review(session);
        QVERIFY(result.moments.empty() && result.figures.front().value == 1);
    }

    void aDigestHasTheShareAndTheMedal() {
        const auto digest = [&](std::string_view moves) {
            return must(game().coach()->digest(played(twoDoors_, moves), {budget_})).values;
        };
        QCOMPARE(digest("D U R R R L L D D"), (MetricValues{60.0 / 90, 0, 90}));
        QCOMPARE(digest("D U L L L L R R R D D"), (MetricValues{1, 2, 90}));
        QVERIFY(!hasValue(digest("D").front()));
    }

    void aLossIsExplained() {
        const auto why = [&](const std::vector<QStringList>& floors, std::string_view moves) {
            return review(played(floors, moves)).moments.at(0).detail.text();
        };
        QVERIFY(why({{"00 dn 03", "## Pr"}}, "D U L R").contains("needless fight"));
        QVERIFY(
            why({{"Gr Gr Gr Dy dn 01 Pr Pr 03", "## ## ## ## Ky"}}, "D U R")
                .contains(
                    "A critical missed: 5 more attack saves a turn. The fight took 60 HP, and later takes 30."));
        QVERIFY(why({{"Gb Dy dn 01 Pr Pr 03", "## ## Ky"}}, "D U R")
                    .contains("with more defence takes 50"));
        QVERIFY(why({{"Pr Pr ++ dn ++ Pr", "## ## ## pk 03"}}, "D U PR").contains("A tool spent"));
    }

    void theReviewNamesWhatCostMost() {
        const Review result = review(played(twoDoors_, "D U R R R L L D D"));
        QCOMPARE(result.graph, (std::vector<double>{90, 90, 90, 60, 60, 60, 60, 60, 60, 60}));
        QCOMPARE(result.moments.size(), 1);
        const KeyMoment& moment = result.moments.front();
        QCOMPARE(moment.from, 2);
        QCOMPARE(moment.grade, Grade::Mistake);
        QVERIFY(moment.detail.text().contains("cost 30 HP"));
        QVERIFY(moment.detail.text().contains("A key spent") && moment.cost == 30);
        auto better = played(twoDoors_, "D U");
        must(playMoves(better, moment.better));
        QVERIFY(better.state().won && better.state().hero.hp == 90);
    }

    void theReviewNoticesItemsLeftLying() {
        const Review result = review(played({{"Gr dn 03"}}, "R"));
        QVERIFY(result.moments.at(0).detail.text().contains("Pick up"));
    }

    void whatWasUndoneIsGraphedButNotBlamed() {
        auto session = played(twoDoors_, "D L R U R");
        QCOMPARE(review(session).moments.back().kind, "lost_win");
        for (int undo = 0; undo < 4; ++undo) {
            must(session.append({Event::Kind::Undo}));
        }
        const Review result = review(session);
        QCOMPARE(result.graph[5], 0);
        QCOMPARE(result.graph.back(), 90);
        QVERIFY(result.moments.empty());
    }
};

} // namespace puzzlebox::tower

TEST_ENTRY(coach_test, puzzlebox::tower::TowerCoachTest)
#include "coach_test.moc"
