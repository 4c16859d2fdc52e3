#include "core/games/sliding/solver/tile_by_tile.h"
#include "tests/core/games/sliding/solver/fixtures.h"

namespace puzzlebox::sliding {

class LargeBoardTest : public QObject {
    Q_OBJECT

private slots:
    void tileByTileSolvesEverySize() {
        Rng rng(1);
        for (int width = Board::shortestSide; width <= Board::longestSide; ++width) {
            for (int height = Board::shortestSide; height <= Board::longestSide; ++height) {
                for (int round = 0; round <= 200 / (width * height); ++round) {
                    const Board board = scramble(width, height, rng);
                    QVERIFY(solves(board, solveTileByTile(board)));
                }
                QVERIFY(solveTileByTile(Board(width, height)).empty());
            }
        }
    }

    void isClearlyShorterThanTileByTile() {
        Rng rng(2);
        for (const auto& [width, height] :
             {std::pair(5, 5), {2, 10}, {10, 2}, {3, 5}, {9, 4}, {10, 10}}) {
            const Board board = scramble(width, height, rng);
            const Answer answer = answerFor(board);
            QVERIFY(!answer.optimal && solves(board, answer.slides));
            QVERIFY(answer.slides.size() * 100 < solveTileByTile(board).size() * 85);
            QVERIFY(answer.nodes < 10'000'000);
        }
    }

    /// The figures are a signature of the search: they are the same with every compiler.
    void givesAKnownAnswer() {
        Rng rng(3);
        const Answer answer = answerFor(scramble(6, 6, rng));
        QCOMPARE(QString("%1 %2").arg(answer.slides.size()).arg(answer.nodes), "190 2865410");
    }

    void undoesAShortScramble() {
        const std::vector<Slide> moves = testing::must(parseSlides("D7R7U2L3D"));
        const Board board = played(Board(8, 8), moves).value();
        QCOMPARE(answerFor(board).slides.size(), moves.size());
        QVERIFY(answerFor(Board(8, 8)).slides.empty());
    }

    void stillSolvesWithoutNodesButNotWhenCancelled() {
        Rng rng(4);
        const Board board = scramble(7, 6, rng);
        Budget budget(0);
        QVERIFY(solves(board, testSolver().solve(board, budget).value().slides));
        budget.cancel();
        QVERIFY(!testSolver().solve(board, budget));
    }
};

} // namespace puzzlebox::sliding

TEST_ENTRY(large_board_test, puzzlebox::sliding::LargeBoardTest)
#include "large_board_test.moc"
