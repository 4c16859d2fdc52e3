#include "core/games/minecube/aids/clicks.h"
#include "core/games/minecube/aids/reckoning.h"
#include "tests/core/games/minecube/coach/fixtures.h"

namespace puzzlebox::minecube {

class AidsTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<Cell>;

    static Result<std::string> click(const Playthrough<Minecube>& game, Cell cell) {
        TRY_LET(moves, movesToOpen({game.puzzle(), game.state()}, cell));
        return Minecube::movesText(moves);
    }

    static Result<std::string> clickNumber(const Playthrough<Minecube>& game, Cell cell) {
        TRY_LET(moves, movesToOpenAround(game.puzzle(), game.state(), cell));
        return Minecube::movesText(moves);
    }

    static Reckoning rest(const Playthrough<Minecube>& game, Cell cell,
                          Scope scope = Scope::Around) {
        return reckon({game.puzzle(), game.state()}, cell, scope).value();
    }

private slots:
    void aClickWalksOverExploredCellsOnly() {
        const auto game = played(drawn("S.../.E.#/...*"), "Y+ Y+ X+ X+");
        QCOMPARE(must(click(game, 1)), "X- X- Y- Y- X+");
        QCOMPARE(must(click(game, 4)), "X- X- Y-");
        QCOMPARE(must(click(game, 5)), "X- Y-");
        QCOMPARE(must(click(game, 10)), "");
        VERIFY_FAILS_WITH(click(game, 2), "cannot walk there yet");
        VERIFY_FAILS_WITH(click(game, 7), "rock");
    }

    void aClickRefusesFlagsAndExplodedMines() {
        const auto game = played(drawn("S..E/*..."), "Y+ X+ F2,0,0 S1,1,0");
        VERIFY_FAILS_WITH(click(game, 2), "flag");
        VERIFY_FAILS_WITH(click(game, 4), "exploded");
        QCOMPARE(must(click(game, 5)), "Y+");
        const std::vector<bool> openable = openableCells({game.puzzle(), game.state()});
        QVERIFY(openable[5] && std::ranges::count(openable, true) == 1);
    }

    void aSatisfiedNumberOpensWhatCanBeReached() {
        const Puzzle puzzle = drawn("S..E/*...");
        VERIFY_FAILS_WITH(clickNumber(played(puzzle), 0), "still needs 1 mine");
        VERIFY_FAILS_WITH(clickNumber(played(puzzle), 1), "no number");
        VERIFY_FAILS_WITH(clickNumber(played(puzzle, "F0,1,0 F1,1,0"), 0), "too many flags");
        QCOMPARE(must(clickNumber(played(puzzle, "F0,1,0"), 0)), "X+ Y+");
        VERIFY_FAILS_WITH(clickNumber(played(puzzle, "F0,1,0 X+ Y+"), 0), "Nothing is left");
        VERIFY_FAILS_WITH(clickNumber(played(drawn("S#.E/*..."), "F0,1,0"), 0), "cannot walk");
    }

    void aWrongFlagCostsOneLifeAtMost() {
        const auto game = played(drawn("*S*./...E"), "F0,1,0 F1,1,0");
        QCOMPARE(must(clickNumber(game, 1)), "X-");
    }

    void aSatisfiedNumberLeavesTheExitAlone() {
        QCOMPARE(must(clickNumber(played(drawn("SE.*/...#")), 0)), "Y+ X+");
    }

    void aSatisfiedNumberSkipsWhatACascadeOpens() {
        Puzzle puzzle = drawn("*S..E/#....");
        QCOMPARE(must(clickNumber(played(puzzle, "F0,0,0"), 1)), "X+ Y+ X-");
        puzzle.cascades = true;
        QCOMPARE(must(clickNumber(played(puzzle, "F0,0,0"), 1)), "X+");
    }

    void aSixCountIsANumberToo() {
        const auto game = played(drawn("S..E/.*..", {.sixCount = true}));
        QCOMPARE(rest(game, 0, Scope::Beside).unknown, (Cells{1, 4}));
        QCOMPARE(must(clickNumber(game, 0)), "X+ X- Y+");
    }

    void aNumberKeepsTheBooks() {
        const Puzzle puzzle = drawn(".S.#/**.E");
        QCOMPARE(rest(played(puzzle), 1).unknown, (Cells{0, 2, 4, 5, 6}));
        const Reckoning marked = rest(played(puzzle, "Y+ F0,1,0 S0,0,0 ?2,0,0"), 1);
        QVERIFY(marked.value == 2 && marked.isSatisfied() && !marked.isFinished());
        QCOMPARE(marked.unknown, (Cells{2, 6}));
        QCOMPARE(marked.markedSafe, Cells{0});
        QVERIFY(rest(played(puzzle, "Y+ F0,1,0 S0,0,0 X+ Y+"), 1).isFinished());
        QVERIFY(rest(played(puzzle, "F0,0,0 F2,0,0 F0,1,0"), 1).isContradicted());
        QVERIFY(rest(played(puzzle, "S0,0,0 S2,0,0 S0,1,0 S1,1,0"), 1).isContradicted());
    }

    void twoNumbersAreCompared() {
        const auto game = played(drawn(".S..E/**..."), "X+");
        const Overlap overlap = overlapOf(rest(game, 1), rest(game, 2));
        QCOMPARE(overlap.onlyA, (Cells{0, 5}));
        QCOMPARE(overlap.shared, (Cells{6, 7}));
        QCOMPARE(overlap.onlyB, (Cells{3, 8}));

        QVERIFY(overlap.fewestShared == 0 && overlap.mostShared == 1);
        const auto marked = played(game.puzzle(), "X+ S0,0,0");
        QCOMPARE(overlapOf(rest(marked, 1), rest(marked, 2)).fewestShared, 1);
    }
};

} // namespace puzzlebox::minecube

TEST_ENTRY(aids_test, puzzlebox::minecube::AidsTest)
#include "aids_test.moc"
