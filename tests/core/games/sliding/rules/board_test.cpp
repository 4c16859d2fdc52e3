#include "core/games/sliding/board/grids_colours.h"
#include "core/games/sliding/board/notation.h"
#include "core/games/sliding/board/scramble.h"
#include "core/games/sliding/board/typed_state.h"
#include "core/games/sliding/rules/rules.h"
#include "core/model/game_of.h"
#include "tests/support/testing.h"

#include <map>
#include <numeric>
#include <set>

namespace puzzlebox::sliding {

using testing::must;

class BoardTest : public QObject {
    Q_OBJECT

    /// Every board that slides can reach from the goal, by its text.
    static std::map<std::string, Board> reachable(int width, int height) {
        std::map<std::string, Board> found;
        for (std::vector open{Board(width, height)}; !open.empty();) {
            const Board board = open.back();
            open.pop_back();
            if (found.emplace(stateText(board), board).second) {
                for (const Slide slide : slides) {
                    open.emplace_back(board).apply(slide);
                }
            }
        }
        return found;
    }

    static std::string after(std::string_view state, std::string_view moves) {
        Board board = must(parseState(state));
        for (const Slide slide : must(parseSlides(moves))) {
            if (!board.apply(slide)) {
                return "refused";
            }
        }
        return stateText(board);
    }

    static MetricValues solvedIn(const QJsonObject& puzzle) {
        const auto session = must(GameOf<Sliding>().load({.puzzle = puzzle}));
        must(playMoves(*session, {"L"}, 3000));
        must(playMoves(*session, {"L"}, 1000));
        return session->summary().metrics;
    }

private slots:
    void aLetterIsTheDirectionOfTheTile() {
        const char* solved = "1 2 3/4 5 6/7 8 0";
        QCOMPARE(after(solved, "R"), "1 2 3/4 5 6/7 0 8");
        QCOMPARE(after(solved, "D"), "1 2 3/4 5 0/7 8 6");
        QCOMPARE(after(solved, "R2DLU"), "1 2 3/5 7 6/4 0 8");
        for (const char* offTheBoard : {"L", "U", "R3", "D3", "DL"}) {
            QCOMPARE(after(solved, offTheBoard), "refused");
        }
    }

    void aClickSlidesTheWholeRun() {
        const Board board = must(parseState("1 2 3 4/5 0 6 8/9 10 7 11/13 14 15 12"));
        QCOMPARE(slidesText(board.runTo(7)), "L2");
        QCOMPARE(slidesText(board.runTo(4)), "R");
        QCOMPARE(slidesText(board.runTo(13)), "U2");
        QCOMPARE(slidesText(board.runTo(1)), "D");
        QVERIFY(board.runTo(0).empty() && board.runTo(5).empty());
    }

    void layersAreRowsAndColumnsInTurn() {
        std::vector<int> layers;
        for (Tile tile = 1; tile < 16; ++tile) {
            layers.push_back(Board(4, 4).layerOf(tile));
        }
        QCOMPARE(layers, (std::vector{0, 0, 0, 0, 1, 2, 2, 2, 1, 3, 4, 4, 1, 3, 5}));
    }

    void solvableMeansReachable() {
        for (const auto& [width, height] : {std::pair{2, 2}, {3, 2}, {2, 3}, {4, 2}}) {
            const auto found = reachable(width, height);
            std::vector<Tile> tiles(width * height);
            std::iota(tiles.begin(), tiles.end(), Tile{0});
            do {
                const Board board(width, height, tiles);
                QCOMPARE(board.isSolvable(), found.contains(stateText(board)));
            } while (std::ranges::next_permutation(tiles).found);
        }
    }

    void scramblesAreUniformOverTheFarSolvableStates() {
        constexpr int expected = 100;
        Rng rng(1);
        for (const auto& [width, height] : {std::pair{2, 2}, {3, 2}, {2, 3}}) {
            std::map<std::string, int> draws;
            for (const auto& [text, board] : reachable(width, height)) {
                if (board.manhattan() >= width * height) {
                    draws[text] = 0;
                }
            }
            const int states = static_cast<int>(draws.size());
            for (int draw = 0; draw < expected * states; ++draw) {
                ++draws[stateText(scramble(width, height, rng))];
            }
            QCOMPARE(std::ssize(draws), states);
            double chiSquared = 0;
            for (const auto& [text, count] : draws) {
                chiSquared += std::pow(count - expected, 2) / expected;
            }
            // Four standard deviations above the mean.
            QVERIFY(chiSquared < states + 4 * std::sqrt(2 * states));
        }
    }

    void everySizeScramblesAndSurvivesText() {
        Rng rng(2);
        for (int width = 2; width <= 10; ++width) {
            for (int height = 2; height <= 10; ++height) {
                const Board board = scramble(width, height, rng);
                QVERIFY(board.width() == width && board.manhattan() >= width * height);
                QCOMPARE(must(parseState(stateText(board))), board);
            }
        }
    }

    void aStateMayBeTypedLoosely() {
        for (const char* typed : {"  1  2\t3 / 4 0 5 ", "\n1 2 3\r\n\r\n4 0 5\n\n",
                                  "1,2,3/4, 0, 5/", "01 02 03/04 00 05", "１　２　３／４　０　５",
                                  "1，2，3／4、0、5", "\uFEFF1\u00a02 3/4 0 5"}) {
            QCOMPARE(stateText(must(parseState(typed))), "1 2 3/4 0 5");
        }
    }

    void readsStatesAsPeopleTypeThem() {
        for (const char* text :
             {"[[1, 2, 3], [0, 5, 6], [4, 7, 8]]", "[1,2,3],\r\n[0,5,6],\r\n[4,7,8]",
              "1 2 3 0 5 6 4 7 8", "(1,2,3,9,5,6,4,7,8)", "123056478", "１２３x５６４７８",
              "3\n1 2 3\n_ 5 6\n4 7 8", "3×3\n1 2 3\nX 5 6\n4 7 8", "3\n1 2 3 0 5 6 4 7 8",
              "\"1 2 3/0 5 6/4 7 8\"", "Scramble: 1 2 3;9 5 6;4 7 8"}) {
            QCOMPARE(stateText(testing::must(parseTypedState(text))), "1 2 3/0 5 6/4 7 8");
        }
        VERIFY_FAILS_WITH(parseTypedState("1 2 3 4 0"), "2 to 10 rows and columns");
        VERIFY_FAILS_WITH(parseTypedState("4\n1 2 3\n0 5 6\n4 7 8"), "rows differ");
        VERIFY_FAILS_WITH(parseTypedState("1 2/4 0"), "“4” is not a tile");
    }

    void movesAloneAreASolutionOrAScramble() {
        for (const char* text : {"UL2", "u l l", "R2 D", "1. \uFFEB2 \uFFEC", "Solution：UL2"}) {
            QCOMPARE(stateText(testing::must(parseTypedState(text))), "0 2 3/1 4 5");
        }
        QVERIFY(parseTypedState("RDLU").error().phrase() == solutionOrScramblePhrase);
        QCOMPARE(stateText(testing::must(parseTypedState("scramble: RDLU"))), "2 3/1 0");
        QCOMPARE(stateText(testing::must(parseTypedState("solution: RDLU"))), "3 1/2 0");
        VERIFY_FAILS_WITH(parseTypedState("UR"), "neither a solution nor a scramble");
        VERIFY_FAILS_WITH(parseTypedState("scramble: UL"), "no scramble");
        VERIFY_FAILS_WITH(parseTypedState("UL9L2"), "12×2 board");
    }

    void gridsColoursGetFinerAsHalvesAreSeparated() {
        const auto colours = [](const Board& board) {
            std::set<int> used;
            for (int tile = 1; tile < board.cellCount(); ++tile) {
                used.insert(gridsColour(board, tile));
            }
            return used;
        };
        Rng rng(1);
        const Board mixed = scramble(8, 8, rng);
        QCOMPARE(gridsColour(mixed, 32), 0);
        QCOMPARE(gridsColour(mixed, 33), 1);
        QCOMPARE(colours(mixed).size(), 2U);
        QCOMPARE(colours(scrambleFor({Phase::Kind::TopHalf}, 8, 8, rng)).size(), 4U);
        QCOMPARE(std::ssize(colours(Board(10, 10))), gridsColourCount);
        QCOMPARE(*colours(Board(10, 10)).rbegin(), gridsColourCount - 1);
    }

    void unsolvableIsToldFromMalformed() {
        VERIFY_FAILS_WITH(parseState("2 1 3/4 5 0"), "cannot be solved");
        VERIFY_FAILS_WITH(parseState("1 2 3/4 0"), "row 1 has 3, and row 2 has 2");
        VERIFY_FAILS_WITH(parseState("1 2 3/4 4 0"), "Tile 4 appears twice");
        VERIFY_FAILS_WITH(parseState("1 2 3/4 5 6"), "“6” is not a tile: use 1 to 5");
        VERIFY_FAILS_WITH(parseState("1 2/空 3"), "“空” is not a tile");
        VERIFY_FAILS_WITH(parseState("1 2/-1 3"), "“-1” is not a tile");
        for (const char* text :
             {"", "/", "1 2 3 0", "1/0", "1 2/3 4/5 6/7 8/9 0/1 2/3 4/5 6/7 8/9 0/1 2"}) {
            VERIFY_FAILS_WITH(parseState(text), "2 to 10 rows and columns");
        }
    }

    void movesMayBeTypedLoosely() {
        for (const char* typed : {"R2DL3", " r2 d\n\nl3 ", "RR,D,L1L2", "Ｒ２　ＤＬ３"}) {
            QCOMPARE(slidesText(must(parseSlides(typed))), "R2DL3");
        }
        for (const char* text : {"R0", "R10", "2R", "R-1", "RX", "R99999999999", "上"}) {
            VERIFY_FAILS_WITH(parseSlides(text), "is not a move");
        }
    }

    void theClockWaitsForTheFirstMoveUnlessBlind() {
        QCOMPARE(solvedIn({{"state", "1 2 3/0 4 5"}}), (MetricValues{1000, 2, 2, 3000, 2}));
        QCOMPARE(solvedIn({{"state", "1 2 3/0 4 5"}, {"blind", true}}),
                 (MetricValues{4000, 2, 0.5, 3000, 2}));
    }
};

} // namespace puzzlebox::sliding

TEST_ENTRY(board_test, puzzlebox::sliding::BoardTest)
#include "board_test.moc"
