#include "app/benchmarks/games/scripted_solve.h"
#include "core/games/sliding/coach/splits.h"
#include "core/games/sliding/solver/tile_by_tile.h"
#include "tests/core/games/sliding/solver/fixtures.h"

namespace puzzlebox::sliding {

class SplitsTest : public QObject {
    Q_OBJECT

    static std::vector<Slide> inOrder(Board board, std::initializer_list<Edge> edges) {
        std::vector<Slide> moves;
        Area area(board);
        for (const Edge edge : edges) {
            extend(board, moves, edgeTileByTile(area.cutFrom(board), edge));
            area.lose(edge);
        }
        extend(board, moves, solveTileByTile(area.cutFrom(board)));
        return moves;
    }

    /// Each split's label and colour.
    static QString outline(const Board& board, std::span<const Slide> moves) {
        QStringList parts;
        for (const Split& split : splitsOf(Attempt(sessionOf(board, moves)))) {
            parts.append(split.label.text() + ':' + QString::number(split.colour));
        }
        return parts.join(", ");
    }

private slots:
    void followTheOrderInWhichThePlayerWorks() {
        using enum Edge;
        Rng rng(1);
        const Board board = scramble(4, 4, rng);
        QCOMPARE(outline(board, inOrder(board, {Row, Column, Row})),
                 "Row 1:0, Column 1:1, Row 2:2, The rest:3");
        QCOMPARE(outline(board, inOrder(board, {Row, Row, Column})),
                 "Row 1:0, Row 2:2, Column 1:1, The rest:3");
        QCOMPARE(outline(board, inOrder(board, {Column, Column, Row})),
                 "Column 1:1, Column 2:3, Row 1:0, The rest:5");
    }

    void coverEveryMoveAndTheWholeTime() {
        Rng rng(2);
        for (const auto& [width, height] : {std::pair(3, 3), {4, 3}, {2, 7}, {8, 3}, {6, 6}}) {
            const Board board = scramble(width, height, rng);
            for (const auto& moves : {casualSolution(board, rng), answerFor(board).slides}) {
                const auto session = sessionOf(board, moves);
                int frame = 0;
                Millis time = 0;
                for (const Split& split : splitsOf(Attempt(session))) {
                    frame += split.moves;
                    time += split.time;
                    QCOMPARE(split.frame, frame);
                }
                QCOMPARE(frame, session.lastFrame());
                QCOMPARE(time, session.clock());
            }
        }
    }

    void anAbandonedSolveEndsUnfinished() {
        Rng rng(3);
        const Board board = scramble(4, 4, rng);
        const std::vector<Slide> moves = solveTileByTile(board);
        const std::size_t firstRow = edgeTileByTile(board, Edge::Row).size();
        QCOMPARE(outline(board, std::span(moves).first(firstRow + 2)), "Row 1:0, Unfinished:1");
        QCOMPARE(outline(board, std::span(moves).first(2)), "");
    }
};

} // namespace puzzlebox::sliding

TEST_ENTRY(splits_test, puzzlebox::sliding::SplitsTest)
#include "splits_test.moc"
