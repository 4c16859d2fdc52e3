#include "app/benchmarks/games/scripted_solve.h"
#include "core/formats/text.h"
#include "core/games/sliding/coach/reviewer.h"
#include "tests/core/games/sliding/solver/fixtures.h"

#include <map>

namespace puzzlebox::sliding {

class ReviewTest : public QObject {
    Q_OBJECT

    static Review reviewed(const Session& session, const ReviewProgress& progress = {}) {
        Budget budget;
        return reviewOf(Attempt(session), testSolver(), budget, progress);
    }

    static Playthrough<Sliding> casualSession(int side, Rng& rng) {
        const Board board = scramble(side, side, rng);
        return sessionOf(board, casualSolution(board, rng));
    }

    static double figure(const Review& review, std::string_view key) {
        const auto found = std::ranges::find(review.figures, key, &ReviewFigure::key);
        return found == review.figures.end() ? noValue : found->value;
    }

    static Board afterBetter(const Playthrough<Sliding>& session, const KeyMoment& moment) {
        const std::vector<Slide> moves = testing::must(parseSlides(join(moment.better, " ")));
        return played(session.state(moment.from).board, moves).value();
    }

    static double distanceOf(const Board& board) {
        return static_cast<double>(answerFor(board).slides.size());
    }

private slots:
    void theGraphIsTheDistanceAtEveryFrame() {
        Rng rng(1);
        for (const int side : {2, 3, 4}) {
            const auto session = casualSession(side, rng);
            const Review review = reviewed(session);
            QCOMPARE(review.certainty, Certainty::Proven);
            QCOMPARE(review.graph.size(), session.frames().size());
            for (int frame = 0; frame <= session.lastFrame(); ++frame) {
                QCOMPARE(review.graph[frame], distanceOf(session.state(frame).board));
            }
            QCOMPARE(figure(review, "length"), session.lastFrame());
            QCOMPARE(figure(review, "shortest"), review.graph[0]);
            QCOMPARE(figure(review, "efficiency"), review.graph[0] / session.lastFrame());
        }
    }

    void pointsAtADetourAndPraisesTheFinish() {
        const Board board = played(Board(4, 4), testing::must(parseSlides("D3R3U3L2"))).value();
        const Review review =
            reviewed(sessionOf(board, testing::must(parseSlides("R2 D LR D2L3U3"))));
        QCOMPARE(review.moments.size(), 2U);
        QCOMPARE(review.moments[0].title.text(), "Row 1");
        QCOMPARE(review.moments[0].grade, Grade::Inaccuracy);
        QCOMPARE(review.moments[0].cost, 200.0);
        QCOMPARE(review.moments[1].grade, Grade::Best);
        QCOMPARE(review.moments[1].to, 13);
    }

    void aShortestSolutionHasNoMistakeThoughItsFirstRowComesLate() {
        Rng rng(2);
        const Board board = scramble(4, 4, rng);
        const Review perfect = reviewed(sessionOf(board, answerFor(board).slides));
        QVERIFY(perfect.splits[0].moves > perfect.splits[0].shortest);
        QCOMPARE(figure(perfect, "efficiency"), 1.0);
        QCOMPARE(perfect.moments.size(), 1U);
        QCOMPARE(perfect.moments[0].detail.text(), "The shortest possible solution.");
    }

    void aBetterLinePlaysToTheEndOfItsPhase() {
        Rng rng(2);
        for (const int side : {3, 4, 4, 5}) {
            const auto session = casualSession(side, rng);
            const Review review = reviewed(session);
            int wasteful = 0;
            for (const Split& split : review.splits) {
                const auto moment =
                    std::ranges::find_if(review.moments, [&](const KeyMoment& each) {
                        return each.grade >= Grade::Inaccuracy && each.title == split.label;
                    });
                QVERIFY(split.exact || side > 4);
                QCOMPARE(moment != review.moments.end(), split.shortest.value() < split.moves);
                if (moment != review.moments.end()) {
                    ++wasteful;
                    QCOMPARE(std::ssize(moment->better), *split.shortest);
                    QVERIFY(Phase::fromKey(split.key)->isDone(afterBetter(session, *moment)));
                    QCOMPARE(moment->cost, 100.0 * (split.moves - *split.shortest));
                }
            }
            QVERIFY(wasteful > 0);
            QCOMPARE(review.splits[0].exact, side <= 4);
        }
    }

    void findsTheLongestPausesUnlessTimesAreEstimated() {
        Rng rng(3);
        const Board board = scramble(3, 4, rng);
        const std::map<int, Millis> waits{{0, 9000}, {5, 900}, {10, 1250}, {15, 3000}};
        for (const bool estimated : {false, true}) {
            Playthrough<Sliding> session({.timingEstimated = estimated}, {board});
            Millis time = 0;
            for (const std::string& move : moveTexts<Sliding>(answerFor(board).slides)) {
                time += waits.contains(session.lastFrame()) ? waits.at(session.lastFrame()) : 80;
                testing::must(session.append({.time = time, .move = move}));
            }
            const Review review = reviewed(session);
            Millis paused = 0;
            for (const Split& split : review.splits) {
                paused += split.pause;
            }
            QCOMPARE(paused, estimated ? 0 : 900 + 1250 + 3000);
            QStringList pauses;
            for (const KeyMoment& moment : review.moments) {
                if (moment.kind == "pause") {
                    pauses.append(moment.title.text() + ": " + moment.detail.text());
                }
            }
            QCOMPARE(pauses, estimated ? QStringList()
                                       : QStringList({"Before move 6: A pause of 0.90 seconds.",
                                                      "Before move 11: A pause of 1.25 seconds.",
                                                      "Before move 16: A pause of 3.00 seconds."}));
        }
    }

    void anUnfinishedSolveSaysWhatWasLeft() {
        Rng rng(4);
        const Board board = scramble(4, 4, rng);
        const std::vector<Slide> moves = casualSolution(board, rng);
        for (const std::size_t length : {0U, 1U, 60U}) {
            const auto session = sessionOf(board, std::span(moves).first(length));
            const Review review = reviewed(session);
            QCOMPARE(figure(review, "shortest"), distanceOf(board));
            QCOMPARE(figure(review, "left"), distanceOf(session.state().board));
            QVERIFY(!hasValue(figure(review, "efficiency")));
            QCOMPARE(std::ranges::count(review.moments, Grade::Best, &KeyMoment::grade), 0);
        }
    }

    void aSlowReviewFillsInFromTheEndAndCanBeCancelled() {
        Rng rng(5);
        const auto session = sessionOf(hardestBoard(), casualSolution(hardestBoard(), rng));
        Budget budget;
        std::vector<std::ptrdiff_t> known;
        const Review review =
            reviewOf(Attempt(session), testSolver(), budget, [&](const Review& soFar) {
                QVERIFY(!soFar.splits.empty());
                QVERIFY(std::ranges::is_sorted(soFar.graph, {}, hasValue));
                known.push_back(std::ranges::count_if(soFar.graph, hasValue));
                if (known.size() == 3) {
                    budget.cancel();
                }
            });
        QVERIFY(known.size() == 3 && known[0] < known[1] && known[1] < known[2]);
        QCOMPARE(review.certainty, Certainty::OutOfBudget);
        QCOMPARE(std::ranges::count_if(review.graph, hasValue), known[2]);
        QVERIFY(budget.progress() > 0 && budget.progress() < 1);
    }

    void aLargeBoardGetsShortcutsAndManhattanDistances() {
        Rng rng(6);
        const auto session = casualSession(5, rng);
        const Review review = reviewed(session);
        QCOMPARE(review.certainty, Certainty::Approximate);
        QVERIFY(review.graphTitle.text().contains("Manhattan"));
        QCOMPARE(review.graph[10], session.state(10).board.manhattan());
        QCOMPARE(std::ranges::count(review.moments, "shortcut", &KeyMoment::kind), 4);
        int saved = 0;
        for (const KeyMoment& moment : review.moments) {
            if (moment.kind != "shortcut") {
                continue;
            }
            QVERIFY(afterBetter(session, moment) == session.state(moment.to).board);
            saved += moment.to - moment.from - static_cast<int>(moment.better.size());
        }
        QVERIFY(saved > 0 && saved <= figure(review, "avoidable"));
        QVERIFY(figure(review, "best_found") <= session.lastFrame() - figure(review, "avoidable"));
    }
};

} // namespace puzzlebox::sliding

TEST_ENTRY(review_test, puzzlebox::sliding::ReviewTest)
#include "review_test.moc"
