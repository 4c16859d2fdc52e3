#include "core/games/twenty48/engine/narrowing.h"
#include "core/games/twenty48/engine/scale.h"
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
        QCOMPARE(narrowed(boardOf("8192 4096 2048 1024/64 4 0 512/0 0 0 0/0 0 0 0")), 0x9026abcdU);
    }

    void lateValuesAreOnOneScale() {
        const Evaluation late =
            Search(shippedNetwork(), 90)
                .evaluate(boardOf("2 2 0 0/4 8 16 32/512 256 128 64/1024 2048 4096 8192"));
        const double best = late.bestValue();
        QVERIFY(*late[Direction::Left] > 0.9 * best && *late[Direction::Right] > 0.9 * best);

        // The points of a long collapse leave the value as they enter the score.
        auto session = gameFrom("8192 4096 2048 1024/64 128 256 512/32 16 8 4/0 0 2 2");
        Search search(shippedNetwork(), 70);
        const auto evaluation = [&] { return search.evaluate(session.state().board); };
        const int expected = evaluation().bestValue();
        while (session.state().board.bestRank() < 14) {
            playText(session, directionLetters[evaluation().best().value()]);
        }
        const int after = session.state().score + evaluation().bestValue();
        QVERIFY(after > 0.85 * expected && after < 1.15 * expected);

        // These tiles merge for 131,008 points, of which the narrowed ones show a quarter.
        QVERIFY(
            search.evaluate(boardOf("32768 16384 8192 4096/256 512 1024 2048/128 64 32 32/0 0 0 0"))
                .bestValue() > 131'008);
    }

    void narrowingHidesNoPoints() {
        const Board board = boardOf("65536 32768 32768 0/0 0 0 0/0 0 0 0/0 0 0 0");
        const Scale scale(board, unpacked(narrowed(board)));
        QCOMPARE(scale.inStore(), 65536 + 131072);
        QCOMPARE(scale.points(8192 + 16384), scale.inStore());
        QCOMPARE(scale.points(0), 0);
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
        const Scale scale(board, board);
        for (const int twos : {70, 90}) {
            const auto plain = [&](Direction move, int depth) {
                return plainValue(board, move, depth, twos / 100.0);
            };
            const Evaluation shallow = Search(shippedNetwork(), twos, 0).evaluate(board);
            QCOMPARE(shallow.depth, 2);
            const double best = plain(*shallow.best(), 2);
            for (const Direction move : board.legalMoves()) {
                const double scaled = plain(move, 2) / best * scale.points(static_cast<int>(best));
                QVERIFY(std::abs(scaled - *shallow[move]) < 40);
            }
            // What it prunes costs the best move next to nothing.
            const Direction pruned = *Search(shippedNetwork(), twos).evaluate(board).best();
            for (const Direction move : board.legalMoves()) {
                QVERIFY(plain(pruned, 4) > 0.98 * plain(move, 4));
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

    void theShippedWeightsAreSmall() { QVERIFY(shippedWeights().size() <= 16'000'000); }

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
