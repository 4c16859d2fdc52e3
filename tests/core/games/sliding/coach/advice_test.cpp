#include "app/benchmarks/games/scripted_solve.h"
#include "core/games/sliding/coach/coach.h"
#include "core/model/game.h"
#include "tests/core/games/sliding/solver/fixtures.h"

namespace puzzlebox::sliding {

class AdviceTest : public QObject {
    Q_OBJECT

    SlidingCoach coach_;

    Result<Advice> adviceFor(const Session& session, std::uint64_t nodes = Budget::unlimited) {
        Budget budget(nodes);
        return coach_.advise(session, {budget, testCache()});
    }

    Solution solutionOf(const Session& session) {
        Budget budget;
        return testing::must(coach_.solve(session, {budget, testCache()}));
    }

private slots:
    void namesTheTileAndItsWay() {
        const auto session = sessionOf(testing::must(parseState("1 2 3/4 0 6/7 5 8")), {});
        const Advice advice = testing::must(adviceFor(session));
        QCOMPARE(advice.headline.text(), "Slide 5 up");
        QVERIFY(advice.reason.text().contains("takes 2 move"));
        QVERIFY(advice.moves == std::vector<std::string>{"U"});
        QCOMPARE(advice.highlight.target, 7);
        QCOMPARE(advice.certainty, Certainty::Proven);
    }

    void hintsFollowTheSolutionToTheGoal() {
        Rng rng(1);
        for (const auto& [width, height] : {std::pair(2, 2), {4, 4}, {2, 9}, {6, 5}}) {
            auto session = sessionOf(scramble(width, height, rng), {});
            const bool optimal = hasTables(session.state().board);
            const Solution solution = solutionOf(session);
            QCOMPARE(solution.details["optimal"].toBool(), optimal);
            QVERIFY(solution.details["nodes"].toInteger() > 0);
            for (std::size_t move = 0; move < solution.moves->size(); ++move) {
                const Advice advice = testing::must(adviceFor(session));
                QCOMPARE(advice.certainty, optimal ? Certainty::Proven : Certainty::Approximate);
                testing::must(playMoves(session, advice.moves));
            }
            VERIFY_FAILS_WITH(adviceFor(session), "already solved");
        }
    }

    void hintsReachTheGoalInAlternatingGamesAndWithoutNodes() {
        Rng rng(2);
        std::vector<Playthrough<Sliding>> sessions;
        for (const int side : {4, 5, 5}) {
            sessions.push_back(sessionOf(scramble(side, side, rng), {}));
        }
        for (int round = 0; round < 400; ++round) {
            for (Session& session : sessions) {
                if (!session.isOver()) {
                    testing::must(playMoves(session, testing::must(adviceFor(session, 0)).moves));
                }
            }
        }
        QVERIFY(std::ranges::all_of(sessions, &Session::isOver));
    }

    void cancellingIsAnError() {
        Budget budget;
        budget.cancel();
        const auto session = sessionOf(hardestBoard(), {});
        VERIFY_FAILS_WITH(coach_.advise(session, {budget, testCache()}), "cancelled");
        VERIFY_FAILS_WITH(coach_.solve(session, {budget, testCache()}), "cancelled");
    }
};

} // namespace puzzlebox::sliding

TEST_ENTRY(advice_test, puzzlebox::sliding::AdviceTest)
#include "advice_test.moc"
