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

    /// The method, and each split's label and colour.
    static QString outline(const Board& board, std::span<const Slide> moves) {
        const Attempt attempt(sessionOf(board, moves));
        const Method method = methodOf(attempt, testSolver());
        QStringList parts{toQString(method.name.key)};
        for (const Split& split : splitsOf(attempt, method, {})) {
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
                 "fringe, Row 1:0, Column 1:1, Row 2:2, The rest:3");
        QCOMPARE(outline(board, inOrder(board, {Row, Row, Column})),
                 "rows, Row 1:0, Row 2:2, The rest:1");
        QCOMPARE(outline(board, inOrder(board, {Column, Column, Row})),
                 "columns, Column 1:1, Column 2:3, The rest:5");
    }

    /// Now and then a column falls into place on the way, and even stays there.
    void perfectRowsAreAlwaysTakenForRows() {
        using enum Phase::Kind;
        Rng rng(5);
        for (int round = 0; round < 400; ++round) {
            const Board start = scramble(4, 4, rng);
            Board board = start;
            std::vector<Slide> moves;
            for (const Phase& phase : {Phase{Row}, Phase{Row, 1}, Phase{Rest, 2}}) {
                Budget budget;
                const std::vector<Slide> way =
                    testSolver().finish(phase, board, budget).value().slides;
                moves.insert(moves.end(), way.begin(), way.end());
                board = played(board, way).value();
            }
            QCOMPARE(outline(start, moves), "rows, Row 1:0, Row 2:2, The rest:1");
        }
    }

    void gridsAreToldFromRows() {
        using enum Phase::Kind;
        Rng rng(4);
        for (const auto& [kinds, expected] :
             {std::pair(std::array{SplitRows, TopHalf, BottomHalf},
                        "grids, Split top and bottom:0, Top half:1, Bottom half:2"),
              std::pair(std::array{SplitColumns, LeftHalf, RightHalf},
                        "grids, Split left and right:0, Left half:1, Right half:2")}) {
            const Board start = scramble(6, 6, rng);
            Board board = start;
            std::vector<Slide> moves;
            for (const Phase::Kind kind : kinds) {
                Budget budget;
                extend(board, moves, testSolver().finish({kind}, board, budget).value().slides);
            }
            QCOMPARE(outline(start, moves), expected);
            QVERIFY(outline(start, solveTileByTile(start)).startsWith("fringe, Row 1"));
        }
    }

    void coverEveryMoveAndTheWholeTime() {
        Rng rng(2);
        for (const auto& [width, height] : {std::pair(3, 3), {4, 3}, {2, 7}, {8, 3}, {6, 6}}) {
            const Board board = scramble(width, height, rng);
            for (const auto& moves : {casualSolution(board, rng), answerFor(board).slides}) {
                const auto session = sessionOf(board, moves);
                int frame = 0;
                Millis time = 0;
                const Attempt attempt(session);
                for (const Split& split : splitsOf(attempt, methodOf(attempt, testSolver()), {})) {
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
        QCOMPARE(outline(board, std::span(moves).first(firstRow + 2)),
                 "rows, Row 1:0, Unfinished:1");
        QCOMPARE(outline(board, std::span(moves).first(2)), "");
    }
};

} // namespace puzzlebox::sliding

TEST_ENTRY(splits_test, puzzlebox::sliding::SplitsTest)
#include "splits_test.moc"
