#include "core/games/sliding/solver/optimal_search.h"
#include "tests/core/games/sliding/solver/fixtures.h"

#include <future>
#include <set>
#include <thread>

namespace puzzlebox::sliding {

class OptimalTest : public QObject {
    Q_OBJECT

    /// The boards at each distance from solved, by breadth-first search, until a layer is large.
    static std::vector<std::vector<Board>> layersOf(const Board& goal) {
        std::vector<std::vector<Board>> layers{{goal}};
        std::set seen{stateText(goal)};
        while (!layers.back().empty() && layers.back().size() < 2000) {
            std::vector<Board> next;
            for (const Board& board : layers.back()) {
                for (const Slide slide : slides) {
                    if (Board moved = board;
                        moved.apply(slide) && seen.insert(stateText(moved)).second) {
                        next.push_back(moved);
                    }
                }
            }
            layers.push_back(next);
        }
        return layers;
    }

private slots:
    void agreesWithBreadthFirstSearchOnEverySize() {
        for (int width = 2; width <= 6; ++width) {
            for (int height = 2; hasTables(Board(width, height)); ++height) {
                const auto layers = layersOf(Board(width, height));
                for (std::size_t distance = 0; distance < layers.size(); ++distance) {
                    const std::vector<Board>& layer = layers[distance];
                    for (std::size_t at = 0; at < layer.size(); at += layer.size() / 10 + 1) {
                        const Answer answer = answerFor(layer[at]);
                        QVERIFY(answer.optimal && solves(layer[at], answer.slides));
                        QCOMPARE(answer.slides.size(), distance);
                    }
                }
            }
        }
    }

    void findsTheKnownLengthsOfTheHardestSmallBoards() {
        for (const auto& [state, length] : {std::pair("8 6 7/2 5 4/3 0 1", 31U),
                                            {"6 4 7/8 5 0/3 2 1", 31U},
                                            {"4 5 0/1 2 3", 21U}}) {
            QCOMPARE(answerFor(testing::must(parseState(state))).slides.size(), length);
        }
    }

    void everyMoveChangesTheDistanceByOne() {
        Rng rng(1);
        for (const auto& [width, height] : {std::pair(2, 6), {6, 2}, {3, 4}, {4, 3}, {4, 4}}) {
            for (int round = 0; round < 4; ++round) {
                const Board board = scramble(width, height, rng);
                const auto length = std::ssize(answerFor(board).slides);
                for (const Slide slide : slides) {
                    if (const auto moved = played(board, std::array{slide})) {
                        QCOMPARE(std::abs(std::ssize(answerFor(*moved).slides) - length), 1);
                    }
                }
            }
        }
    }

    void solvesKorfsHundred() {
        const QString path = testing::sharedDataPath("sliding/korf100.tsv");
        SKIP_WITHOUT(path);
        std::size_t total = 0;
        for (const QByteArray& line : testing::contentsOf(path).trimmed().split('\n').mid(1)) {
            const QList<QByteArray> fields = line.split('\t');
            const Board board = testing::must(parseState(fields[1].constData()));
            const Answer answer = answerFor(board);
            QVERIFY(answer.optimal && solves(board, answer.slides));
            QCOMPARE(answer.slides.size(), fields[2].toUInt());
            total += answer.slides.size();
        }
        QCOMPARE(total, 5305U);
    }

    /// The count is a signature of the search: it is the same with every compiler.
    void spendsAKnownNumberOfNodes() {
        Rng rng(2);
        std::uint64_t nodes = 0;
        for (int round = 0; round < 10; ++round) {
            nodes += answerFor(scramble(4, 4, rng)).nodes;
        }
        QCOMPARE(nodes, 194978U);
    }

    void aBoundedSearchSucceedsFromTheShortestLengthOn() {
        Rng rng(3);
        const Board board = scramble(4, 4, rng);
        const auto length = static_cast<int>(answerFor(board).slides.size());
        Budget budget;
        const std::span tables = testSolver().prepare(board, budget);
        QVERIFY(!solutionWithin(tables, board, length - 2, budget));
        QVERIFY(solves(board, solutionWithin(tables, board, length, budget).value()));
    }

    void anExhaustedBudgetGivesAnUnprovenSolution() {
        Budget budget(10'000);
        const Answer answer = testSolver().solve(hardestBoard(), budget).value();
        QVERIFY(!answer.optimal && solves(hardestBoard(), answer.slides));
        QVERIFY(answer.nodes < 11'000);
    }

    void aLongSearchShowsProgressAndCanBeCancelled() {
        Budget preparation;
        testSolver().prepare(hardestBoard(), preparation);
        Budget budget;
        auto answer = std::async(std::launch::async,
                                 [&] { return testSolver().solve(hardestBoard(), budget); });
        while (budget.progress() == 0) {
            std::this_thread::yield();
        }
        budget.cancel();
        QVERIFY(!answer.get());
        QVERIFY(budget.progress() < 1);
    }
};

} // namespace puzzlebox::sliding

TEST_ENTRY(optimal_test, puzzlebox::sliding::OptimalTest)
#include "optimal_test.moc"
