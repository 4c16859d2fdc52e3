#include "app/benchmarks/games/scripted_solve.h"
#include "core/formats/json.h"
#include "core/games/sliding/game.h"
#include "core/games/sliding/import/web_scores.h"
#include "core/games/sliding/solver/tile_by_tile.h"
#include "tests/core/games/sliding/coach/plain_methods.h"
#include "tests/core/games/sliding/solver/fixtures.h"
#include "tests/support/teaching.h"

namespace puzzlebox::sliding {

class DrillsTest : public QObject {
    Q_OBJECT

    static std::vector<Drill> drillsFrom(const Session& session) {
        return testing::must(drillsOf(game(), session, testing::teachingContext()));
    }

    static Drill drillWith(const char* state, QJsonObject fields) {
        fields["state"] = state;
        return {.idea = "row-end", .puzzle = fields};
    }

    /// By trying every sequence of moves.
    static int countWays(const Objective& objective, const Board& board, int moves,
                         int cameFrom = -1) {
        if (objective.isDone(board)) {
            return 1;
        }
        int ways = 0;
        for (const Slide slide : slides) {
            if (Board next = board; moves > 0 && next.apply(slide) && next.blank() != cameFrom) {
                ways += countWays(objective, next, moves - 1, board.blank());
            }
        }
        return ways;
    }

    static int countAllowed(const ShortestWays& ways, const Board& board) {
        int count = ways.movesLeft(board) == 0 ? 1 : 0;
        for (const Slide slide : slides) {
            if (Board next = board; ways.allows(board, slide) && next.apply(slide)) {
                count += countAllowed(ways, next);
            }
        }
        return count;
    }

    static void checkDrills(const Playthrough<Sliding>& session) {
        const std::vector<Drill> drills = drillsFrom(session);
        QVERIFY(!drills.empty());
        for (const Drill& drill : drills) {
            const Sliding::Puzzle puzzle = testing::must(Sliding::fromJson(drill.puzzle));
            QVERIFY(puzzle.limit >= 3 && puzzle.limit <= 20);
            QCOMPARE(std::ranges::count(game().teacher()->ideas(), drill.idea, &Choice::key), 1);
            bool blamed = false;
            for (int frame = 0; frame < session.lastFrame(); ++frame) {
                if (session.state(frame).board == puzzle.scramble) {
                    const Verdict verdict =
                        testing::Attempt(game(), drill).play(session.eventAt(frame + 1).move);
                    blamed |= verdict.kind == Verdict::Kind::Wrong && !verdict.reason.isEmpty();
                }
            }
            QVERIFY(blamed);
            testing::Attempt attempt(game(), drill);
            const Solution solution =
                testing::must(game().coach()->solve(attempt.session(), testing::teachingContext()));
            QCOMPARE(std::ssize(solution.moves.value()), puzzle.limit);
            attempt.followHints();
            QCOMPARE(attempt.session().outcome(), Outcome::Won);
            QCOMPARE(attempt.session().lastFrame(), puzzle.limit);
        }
    }

private slots:
    void theSearchFindsExactlyTheShortestWays() {
        Rng rng(1);
        int several = 0;
        for (const Objective& objective :
             {Objective{}, Objective{.tiles = {2}}, Objective{.tiles = {1, 8}},
              Objective{Phase::fromKey("row-1-1")}, Objective{Phase::fromKey("column-1-2")},
              Objective{Phase::fromKey("split-columns")}, Objective{Phase::fromKey("left-half")}}) {
            for (int checked = 0; checked < 8;) {
                Board board(6, 3);
                for (int move = 0; move < 60; ++move) {
                    board.apply(rng.pick(slides));
                }
                Budget budget;
                const auto ways =
                    ShortestWays::find(objective, board, 12, Budget::unlimited, budget);
                if (!ways) {
                    QCOMPARE(countWays(objective, board, 12), 0);
                } else if (ways->length() > 0) {
                    QCOMPARE(countWays(objective, board, ways->length() - 1), 0);
                    QCOMPARE(countAllowed(*ways, board),
                             countWays(objective, board, ways->length()));
                    several += countAllowed(*ways, board) > 1 ? 1 : 0;
                    ++checked;
                }
            }
        }
        QVERIFY(several > 5);
    }

    void comeFromSolvesOfAnySize() {
        Rng rng(2);
        for (const auto& [width, height] : {std::pair(3, 3), {4, 4}, {4, 4}, {2, 6}, {6, 4}}) {
            const Board board = scramble(width, height, rng);
            checkDrills(sessionOf(board, casualSolution(board, rng)));
        }
    }

    void anEarlySlipInALongPhaseAsksForTheNextTiles() {
        Rng rng(3);
        const Board start = scramble(8, 3, rng);
        Board board = start;
        std::vector<Slide> moves;
        while (moves.size() < 12) {
            if (const Slide slide = rng.pick(slides); board.apply(slide)) {
                moves.push_back(slide);
            }
        }
        // The row is played tile by tile, but its end is perfect.
        const Objective row{Phase{Phase::Kind::Row}};
        for (const Slide slide : edgeTileByTile(board, Edge::Row)) {
            Budget budget;
            if (const auto ways = ShortestWays::find(row, board, 22, Budget::unlimited, budget)) {
                std::ranges::copy(ways->from(board), std::back_inserter(moves));
                break;
            }
            board.apply(slide);
            moves.push_back(slide);
        }
        const auto session = sessionOf(start, moves);
        QVERIFY(drillsFrom(session).at(0).puzzle.contains("tiles"));
        checkDrills(session);
    }

    void comeFromImportedSolves() {
        const QString path = testing::sharedDataPath("sliding/web-scores.json");
        SKIP_WITHOUT(path);
        const QJsonArray scores = testing::must(json::parse(testing::contentsOf(path))).toArray();
        int withDrills = 0;
        for (const QJsonValue score : scores) {
            const auto session =
                testing::must(game().load(testing::must(readWebScore(score.toObject())).record));
            if (!drillsFrom(*session).empty()) {
                checkDrills(Playthrough<Sliding>::of(*session));
                ++withDrills;
            }
        }
        QVERIFY(withDrills > 0);
    }

    void comeFromAPhaseThatWasGivenUp() {
        const Board board = testing::must(parseState("1 2 3 4/5 6 7 8/14 0 9 11/15 13 10 12"));
        const auto session = sessionOf(board, testing::must(parseSlides("L2UR3DL3UR3D")));
        checkDrills(session);
        QCOMPARE(drillsFrom(session).at(0).idea, "last-rows");
        QCOMPARE(
            drillsFrom(session).at(0).id,
            drillsFrom(sessionOf(board, testing::must(parseSlides("L2UR3DL3UR3D")), 900)).at(0).id);
        QVERIFY(drillsFrom(sessionOf(board, testing::must(parseSlides("LR")))).empty());
    }

    void comeFromAnOldGameOnlyOnceItHasASlip() {
        const QJsonObject golden =
            testing::must(json::readObjectFile(testing::sourcePath("tests/golden/sliding.json")));
        const Board board = testing::must(Sliding::fromJson(golden["puzzle"].toObject())).scramble;
        std::vector<Slide> moves = testing::must(parseSlides(toUtf8(golden["moves"].toString())));
        QVERIFY(drillsFrom(sessionOf(board, moves)).empty());
        const Slide slip = *(moves.end() - 7);
        moves.insert(moves.end() - 6, {opposite(slip), slip});
        checkDrills(sessionOf(board, moves));
    }

    void theFinishedFringeOfALargeBoardIsNotListed() {
        Board board(6, 6);
        for (const Slide slide : testing::must(parseSlides("D4R4U"))) {
            board.apply(slide);
        }
        const Drill drill =
            drillWith(stateText(board).c_str(),
                      {{"tiles", QJsonArray{1, 2, 3, 4, 5, 6, 7, 8, 13, 19, 25, 31}}});
        const testing::Attempt attempt(game(), drill);
        QVERIFY(attempt.examiner()
                    .task(attempt.session())
                    .text.text()
                    .startsWith("Add 8 to the finished tiles in "));
    }

    void countDownAndAcceptEveryShortestWay() {
        const Drill drill = drillWith("1 7 2/4 8 3/6 0 5", {{"phase", "row-1-1"}, {"limit", 4}});
        testing::Attempt attempt(game(), drill);
        const auto task = [&] { return attempt.examiner().task(attempt.session()).text.text(); };
        QVERIFY(task().startsWith("Finish row 1 in 4 move"));
        QVERIFY(attempt.play("DL").reason.text().startsWith(
            "That takes tile 3 further from its place. It would take more than the 3 move"));
        QVERIFY(task().startsWith("Finish row 1 in 3 more move"));
        QCOMPARE(attempt.play("DLU").kind, Verdict::Kind::Solved);
        for (const char* way : {"DR2DL", "RDRDL", "R2D2L"}) {
            testing::Attempt other(
                game(), drillWith("5 1 2/4 8 3/6 7 0", {{"tiles", QJsonArray{1}}, {"limit", 5}}));
            QCOMPARE(other.play(way).kind, Verdict::Kind::Solved);
        }
    }

    void otherPuzzlesAreRefused() {
        Rng rng(5);
        for (const Sliding::Puzzle& puzzle :
             {Sliding::Puzzle{scramble(10, 10, rng)}, Sliding::Puzzle{Board(3, 3)},
              Sliding::Puzzle{.scramble = scramble(10, 10, rng),
                              .practice = Phase::fromKey("split-rows")},
              Sliding::Puzzle{.scramble = scramble(2, 2, rng), .limit = 19}}) {
            const auto session = testing::must(
                game().load(testing::must(game().adopt({.object = Sliding::toJson(puzzle)}))));
            VERIFY_FAILS_WITH(
                game().teacher()->examiner(*session, nullptr, testing::teachingContext()),
                "no drill");
        }
    }
};

} // namespace puzzlebox::sliding

TEST_ENTRY(drills_test, puzzlebox::sliding::DrillsTest)
#include "drills_test.moc"
