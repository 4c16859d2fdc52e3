#include "core/games/twenty48/engine/narrowing.h"
#include "core/games/twenty48/engine/search.h"
#include "core/games/twenty48/engine/weights_file.h"
#include "core/games/twenty48/weights/shipped.h"
#include "tests/core/games/twenty48/fixtures.h"

namespace puzzlebox::twenty48 {

class EngineTest : public QObject {
    Q_OBJECT

    /// Expectimax as it is defined, over the rules' own board.
    static double plainValue(const Board& board, Direction move, int depth, double twos) {
        const auto [after, gained, destinations] = slide(board, move);
        if (depth == 1) {
            return gained + std::max(shippedNetwork().value(narrowed(after)), 0);
        }
        double total = 0;
        for (int cell = 0; cell < Board::cellCount; ++cell) {
            for (std::uint8_t rank = 1; rank <= 2 && after.ranks[cell] == 0; ++rank) {
                Board next = after;
                next.ranks[cell] = rank;
                double best = 0;
                for (const Direction reply : next.legalMoves()) {
                    best = std::max(best, plainValue(next, reply, depth - 1, twos));
                }
                total += best * (rank == 1 ? twos : 1 - twos);
            }
        }
        return gained + total / static_cast<double>(std::ranges::count(after.ranks, 0));
    }

    static constexpr std::string_view tight = "2048 1024 256 64/8 16 32 128/4 8 16 4/2 0 2 8";

private slots:
    void bitboardsSlideAsTheRulesDo() {
        Rng rng(1);
        for (int round = 0; round < 3000; ++round) {
            const Board board = randomBoard(rng, 11);
            const std::array afterstates = RowTable::instance().afterstates(narrowed(board));
            for (std::size_t move = 0; move < directions.size(); ++move) {
                const Slide expected = slide(board, directions[move]);
                QCOMPARE(afterstates[move].board, narrowed(expected.after));
                QCOMPARE(afterstates[move].gained, expected.gained);
            }
        }
    }

    void narrowingClosesTheHighestGaps() {
        QCOMPARE(narrowed(boardOf("65536 2048 1024 2/0 0 0 0/0 0 0 0/0 0 0 0")), 0x1abcU);
        QCOMPARE(narrowed(boardOf("16384 8192 512 512/64 0 0 0/0 0 0 0/0 0 0 0")), 0x699bcU);
    }

    void theLargestTilesKeepTheirMoves() {
        Search search(shippedNetwork(), 70, 0);
        Rng rng(2);
        for (int round = 0; round < 200; ++round) {
            const Board board = randomBoard(rng, Board::topRank);
            const Evaluation evaluation = search.evaluate(board);
            for (const Direction move : directions) {
                const Slide slid = slide(board, move);
                QCOMPARE(evaluation[move].has_value(), slid.after != board);
                QVERIFY(evaluation[move].value_or(0) >= slid.gained);
            }
        }
    }

    void itBuilds131072FromTheLongestChain() {
        auto session = gameFrom("65536 32768 16384 8192/512 1024 2048 4096/256 128 64 32/4 4 8 16");
        Search search(shippedNetwork(), 70);
        while (session.lastFrame() < 100 && !session.isOver()) {
            playText(session, directionLetters[*search.evaluate(session.state().board).best()]);
        }
        QCOMPARE(session.state().board.bestRank(), Board::topRank);
    }

    void theNetworkSeesNoDifferenceBetweenSymmetries() {
        Bitboard board = narrowed(boardOf(tight));
        const int value = shippedNetwork().value(board);
        QVERIFY(value > 0);
        for (int step = 0; step < 8; ++step) {
            board = step % 2 == 0 ? mirrored(board) : transposed(board);
            QCOMPARE(shippedNetwork().value(board), value);
        }
    }

    void theSearchIsExpectimax() {
        const Board board = boardOf(tight);
        for (const int twos : {70, 90}) {
            const Evaluation evaluation = Search(shippedNetwork(), twos, 3000).evaluate(board);
            QVERIFY(evaluation.depth >= 3);
            for (const Direction move : board.legalMoves()) {
                // It rounds down once a spawn.
                const double rounding =
                    plainValue(board, move, evaluation.depth, twos / 100.0) - *evaluation[move];
                QVERIFY(rounding > -0.001 && rounding < evaluation.depth);
            }
        }
    }

    void itLooksFurtherOnATightBoard() {
        Search search(shippedNetwork(), 70);
        QVERIFY(search.evaluate(boardOf(tight)).depth >
                search.evaluate(boardOf("2048 8 0 0/4 0 0 0/0 0 2 0/0 0 0 0")).depth);
    }

    void earlierSearchesChangeNoValue() {
        auto session = gameFrom(tight);
        Search seasoned(shippedNetwork(), 70);
        while (session.lastFrame() < 60 && !session.isOver()) {
            const Evaluation evaluation = seasoned.evaluate(session.state().board);
            QVERIFY(evaluation == Search(shippedNetwork(), 70).evaluate(session.state().board));
            playText(session, directionLetters[*evaluation.best()]);
        }
    }

    void theShippedWeightsAreSmall() { QVERIFY(shippedWeights().size() <= 8'000'000); }

    void weightsSurviveTheirFile() {
        Network network;
        network.weights.front() = -32768;
        network.weights[1] = -1;
        network.weights.back() = 32767;
        const QByteArray file = encodeWeights(network);
        QVERIFY(must(decodeWeights(file)) == network);

        VERIFY_FAILS_WITH(decodeWeights("2048"), "not a file of");
        const qsizetype sizeField = file.indexOf('\n') + 1;
        QByteArray huge = file;
        huge[sizeField] = '\x7f';
        QByteArray garbled = file;
        garbled.back() = static_cast<char>(~file.back());
        for (const QByteArray& damaged : {file.first(sizeField), huge, garbled}) {
            VERIFY_FAILS_WITH(decodeWeights(damaged), "damaged");
        }
    }
};

} // namespace puzzlebox::twenty48

TEST_ENTRY(engine_test, puzzlebox::twenty48::EngineTest)
#include "engine_test.moc"
