#include "core/games/sliding/solver/tile_by_tile.h"
#include "tests/core/games/sliding/solver/fixtures.h"

namespace puzzlebox::sliding {

class ShortcutsTest : public QObject {
    Q_OBJECT

    static std::vector<Shortcut> shortcutsIn(std::string_view moves, std::uint64_t nodes) {
        Budget budget;
        return findShortcuts(Board(5, 5), testing::must(parseSlides(moves)), nodes, budget);
    }

private slots:
    void goesTheShortWayRoundASquare() {
        const std::vector<Shortcut> found = shortcutsIn("D2 RDLURDLU", 100'000);
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].from, 2);
        QCOMPARE(found[0].to, 10);
        QCOMPARE(slidesText(found[0].moves), "DRUL");
    }

    void findsALoopWithoutSearching() {
        const std::vector<Shortcut> found = shortcutsIn("R D4R3U4 D4L3U4 R", 0);
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].saving(), 22);
        QVERIFY(found[0].moves.empty());
    }

    void leavesAShortestWayAlone() {
        QVERIFY(shortcutsIn("D4R4U3L2", 100'000).empty());
        QVERIFY(shortcutsIn("", 100'000).empty());
    }

    void shortensATileByTileSolve() {
        Rng rng(1);
        const Board board = scramble(5, 5, rng);
        const std::vector<Slide> moves = solveTileByTile(board);
        Budget budget;
        const std::vector<Slide> shorter =
            withShortcuts(moves, findShortcuts(board, moves, 2'000'000, budget));
        QVERIFY(solves(board, shorter));
        QVERIFY(shorter.size() * 10 < moves.size() * 9);
        QVERIFY(budget.spent() < 2'100'000);
    }
};

} // namespace puzzlebox::sliding

TEST_ENTRY(shortcuts_test, puzzlebox::sliding::ShortcutsTest)
#include "shortcuts_test.moc"
