#include "core/formats/json.h"
#include "core/games/sliding/board/graded_scramble.h"
#include "core/games/sliding/game.h"
#include "core/games/sliding/rules/rules.h"
#include "core/model/playthrough.h"
#include "core/model/share_code.h"
#include "tests/core/games/sliding/coach/plain_methods.h"
#include "tests/core/games/sliding/solver/fixtures.h"
#include "tests/support/teaching.h"

#include <QDir>
#include <QTemporaryDir>

namespace puzzlebox::sliding {

class LevelsTest : public QObject {
    Q_OBJECT

    static std::vector<Level> levels() {
        std::vector<Level> all;
        for (const Chapter& chapter : game().teacher()->chapters()) {
            all.insert(all.end(), chapter.levels.begin(), chapter.levels.end());
        }
        return all;
    }

    static const Level& levelNamed(std::string_view id) {
        return *findLevel(*game().teacher(), id);
    }
    static Sliding::Puzzle puzzleOf(const Level& level) {
        return testing::must(Sliding::fromJson(level.puzzle));
    }
    static Nudge taskOf(const testing::Attempt& attempt) {
        return attempt.examiner().task(attempt.session());
    }
    static int starsFor(const Level& level, const testing::Attempt& attempt) {
        return starsOf(game().info(), level.stars, attempt.session().summary());
    }

    static Result<Record> adopted(const char* fields) {
        QJsonObject object = testing::must(json::parse(QByteArray("{") + fields + "}")).toObject();
        object["state"] = "1 2 3/0 4 6/7 5 8";
        return game().adopt({.object = object});
    }

private slots:
    void holdWhatAllLevelsDo() {
        testing::checkLevels(game(), 15);
        QCOMPARE(game().teacher()->chapters().size(), 5U);
    }

    void threeStarsAreTheShortestAndNeedNoLargeTable() {
        const QTemporaryDir cache;
        Budget budget;
        const EngineContext context{budget, cache.path()};
        for (const Level& level : levels()) {
            const Sliding::Puzzle puzzle = puzzleOf(level);
            const int shortest = waysTo(puzzle.objective(), puzzle.scramble).value().length();
            QVERIFY2(level.task.contains("guide") || level.stars.three == shortest,
                     level.id.c_str());
            const auto session =
                testing::must(game().load(testing::must(attemptAt(game(), level))));
            game().coach()->prepare(*session, context);
            const Solution solution = testing::must(game().coach()->solve(*session, context));
            QVERIFY2(solution.details["optimal"].toBool(), level.id.c_str());
            testing::must(playMoves(*session, solution.moves.value(), 100));
            QCOMPARE(session->outcome(), Outcome::Won);
            QCOMPARE(session->lastFrame(), shortest);
            const Review review = testing::must(game().coach()->review(*session, context, {}));
            QVERIFY(drillsOf(game(), *session, review, context).empty());
        }
        QVERIFY(QDir(cache.path()).isEmpty());
    }

    void eachNeedsItsIdea() {
        for (const Level& level : levels()) {
            const Sliding::Puzzle puzzle = puzzleOf(level);
            const Objective objective = puzzle.objective();
            const Board& board = puzzle.scramble;
            if (level.idea == "row-end") {
                QVERIFY2(!movesOneByOne(objective, board), level.id.c_str());
            } else if (level.idea != "one-tile") {
                QVERIFY2(movesRowByRow(objective, board, testSolver()) > level.stars.two,
                         level.id.c_str());
            } else if (!puzzle.tiles.empty()) {
                // Pushing the tile homewards is not enough: the blank has to go round it.
                const Tile tile = puzzle.tiles.back();
                const auto cell = static_cast<int>(std::ranges::find(board.tiles(), tile) -
                                                   board.tiles().begin());
                QVERIFY(waysTo(objective, board).value().length() >
                        2 * objective.stepsLeft(board, tile, cell));
            }
        }
    }

    void randomMovesHardlyEverEarnThreeStars() {
        Rng rng(1);
        for (const Level& level : levels()) {
            int perfect = 0;
            for (int round = 0; round < 10; ++round) {
                testing::Attempt attempt(game(), level);
                for (int move = 0; move < 20 && !attempt.session().isOver(); ++move) {
                    attempt.play(rng.pick(attempt.session().legalMoves()));
                }
                perfect += starsFor(level, attempt) == mostStars ? 1 : 0;
            }
            QVERIFY2(perfect <= (level.id == "first-slides" ? 1 : 0), level.id.c_str());
        }
    }

    void theTutorialPointsAndGivesReasons() {
        QCOMPARE(taskOf({game(), levelNamed("whole-line")}).text.text(),
                 "Slide 4 up: it pushes the tiles before it along.");
        testing::Attempt attempt(game(), levelNamed("go-round"));
        QCOMPARE(taskOf(attempt).text.text(), "Slide 1 left, into the blank.");
        QVERIFY(taskOf(attempt).highlight ==
                (Highlight{.target = 2, .evidence = {2}, .area = {0}}));
        QCOMPARE(attempt.play("U").reason.text(),
                 "That takes the blank away from tile 1, which has to move next.");
        QCOMPARE(attempt.play("LR").reason.text(), "That takes your last move back.");
        QCOMPARE(taskOf(attempt).text.text(),
                 "Bring the blank to the ringed place, without moving tile 1.");
        QCOMPARE(taskOf(attempt).highlight.target, 0);
        QCOMPARE(attempt.play("UU").reason.text(),
                 "That is a detour: the blank is needed at the ringed place, beside tile 1.");
        QCOMPARE(attempt.play("R2DL").kind, Verdict::Kind::Solved);
        QCOMPARE(starsFor(levelNamed("go-round"), attempt), 1);
    }

    void laterLevelsCountMoves() {
        const Level& level = levelNamed("left-pair");
        testing::Attempt attempt(game(), level);
        QCOMPARE(taskOf(attempt).text.text(), "Get tiles 1–9, 13 into their places.");
        QCOMPARE(taskOf(attempt).highlight.evidence, (std::vector{8, 9}));
        QCOMPARE(taskOf(attempt).highlight.area, (std::vector{12, 8}));
        QVERIFY(attempt.play("LR R2DL").reason.text().endsWith("It can be done in 4."));
        QCOMPARE(starsFor(level, attempt), 2);
        const Review review = testing::must(
            game().coach()->review(attempt.session(), testing::teachingContext(), {}));
        QCOMPARE(review.graph, (std::vector<double>{4, 5, 4, 3, 2, 1, 0}));
        QCOMPARE(review.moments.at(0).better.size(), 4U);
    }

    void tilesAndLimitsArePartOfThePuzzle() {
        const std::array catalog{&game()};
        std::set<std::int64_t> hashes;
        for (const char* fields : {R"("blind":false)", R"("tiles":[4])", R"("tiles":[5,4])",
                                   R"("limit":2)", R"("limit":2,"phase":"rest-2-1")"}) {
            const auto session = testing::must(game().load(testing::must(adopted(fields))));
            QVERIFY(hashes.insert(session->puzzleHash()).second);
            QVERIFY(testing::must(readCode(puzzleCode(game(), *session), catalog)).value().puzzle ==
                    session->record().puzzle);
        }
        const auto limited = testing::must(game().load(testing::must(adopted(R"("limit":2)"))));
        QVERIFY(!testing::must(game().coach()->solve(*limited, testing::teachingContext())).moves);
        testing::must(playMoves(*limited, {"L", "U"}, 100));
        QCOMPARE(limited->outcome(), Outcome::Lost);

        VERIFY_FAILS_WITH(adopted(R"("tiles":[])"), "at least one tile");
        VERIFY_FAILS_WITH(adopted(R"("tiles":[2,2])"), "none twice");
        VERIFY_FAILS_WITH(adopted(R"("tiles":[9])"), "tiles");
        VERIFY_FAILS_WITH(adopted(R"("tiles":[4],"phase":"rest-2-1")"), "not both");
        VERIFY_FAILS_WITH(adopted(R"("limit":0)"), "limit");
    }

    void dailiesGrowHarder() {
        constexpr int weeks = 8;
        Budget budget;
        int dayBefore = 0;
        for (int weekday = 0; weekday < 7; ++weekday) {
            int moves = 0;
            for (int week = 0; week < weeks; ++week) {
                const Seed seed(7 * week + weekday);
                const Record daily = testing::must(game().generateDaily(weekday, seed, budget));
                QVERIFY(daily.settings.starts_with("size=4x4 blind=off weekday="));

                const Board board = testing::must(Sliding::fromJson(daily.puzzle)).scramble;
                const auto shortest = static_cast<int>(answerFor(board).slides.size());
                QVERIFY(hardnessOf(board) <= shortest);
                moves += shortest;
            }
            QVERIFY(moves > dayBefore + weeks);
            dayBefore = moves;
        }
        const Settings small = testing::must(game().dailySettings(0).with("size=3x3"));
        VERIFY_FAILS_WITH(game().generate(small, Seed(1), budget), "needs a full solve of a 4×4");
    }
};

} // namespace puzzlebox::sliding

TEST_ENTRY(levels_test, puzzlebox::sliding::LevelsTest)
#include "levels_test.moc"
