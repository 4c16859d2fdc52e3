#include "core/games/minecube/aids/clicks.h"
#include "core/games/minecube/game.h"
#include "core/games/minecube/rules/win_grade.h"
#include "tests/core/games/minecube/coach/fixtures.h"
#include "tests/core/games/minecube/coach/pupil.h"
#include "tests/support/teaching.h"

namespace puzzlebox::minecube {

class LevelsTest : public QObject {
    Q_OBJECT

    using Attempt = testing::Attempt;
    using Kind = Verdict::Kind;

    static std::vector<Level> allLevels() {
        std::vector<Level> all;
        for (const Chapter& chapter : game().teacher()->chapters()) {
            all.insert(all.end(), chapter.levels.begin(), chapter.levels.end());
        }
        return all;
    }

    static Sight sightOf(const Attempt& attempt) {
        const auto& play = Playthrough<Minecube>::of(attempt.session());
        return {play.puzzle(), play.state()};
    }

    static Verdict click(Attempt& attempt, Cell cell) {
        return attempt.play(Minecube::movesText(must(movesToOpen(sightOf(attempt), cell))));
    }

    /// A level of the tutorial's kind on a drawn map.
    static Level levelOn(std::string_view picture) {
        Puzzle puzzle = drawn(picture);
        puzzle.cascades = true;
        return {.id = "drawn", .puzzle = Minecube::toJson(puzzle), .task = {{"check_marks", true}}};
    }

    /// Every skill but the level's own.
    static Skills skillsWithout(std::string_view idea) {
        const bool knowsNumbers = idea != "one_number";
        return {.numbers = knowsNumbers,
                .floors = idea != "floors",
                .nested = idea != "nested",
                .overlap = idea != "nested" && idea != "overlap",
                .rock = idea != "rock",
                .total = knowsNumbers && idea != "total"};
    }

    /// Steps at random, or at random towards the exit, until a step is wrong.
    static bool winsBlindly(const Level& level, bool headsForExit, Rng& rng) {
        Attempt attempt(game(), level);
        const Map& map = Playthrough<Minecube>::of(attempt.session()).puzzle().map;
        const Routes fromExit(map.grid, map.exit, [sight = sightOf(attempt)](Cell cell) {
            return sight.checkEntry(cell).has_value();
        });
        Verdict verdict;
        while (verdict.kind == Kind::GoOn) {
            const Sight sight = sightOf(attempt);
            const std::vector<bool> openable = openableCells(sight);
            std::vector<Cell> cells;
            for (Cell cell = 0; cell < map.grid.cellCount(); ++cell) {
                if (headsForExit
                        ? map.grid.manhattan(cell, sight.player()) == 1 && fromExit.reaches(cell) &&
                              fromExit.distance(cell) < fromExit.distance(sight.player())
                        : openable[cell]) {
                    cells.push_back(cell);
                }
            }
            verdict = click(attempt, movesToOpen(sight, map.exit) ? map.exit : rng.pick(cells));
        }
        return verdict.kind == Kind::Solved;
    }

private slots:
    void hintsEarnThreeStars() { testing::checkLevels(game(), 30); }

    void eachIsSolvedWithoutAGuess() {
        for (const Level& level : allLevels()) {
            Attempt attempt(game(), level);
            const Solution solution =
                must(game().coach()->solve(attempt.session(), testing::teachingContext()));
            QVERIFY2(solution.details["guess_free"].toBool(), level.id.c_str());
            QVERIFY2(attempt.play(join(*solution.moves, " ")).kind == Kind::Solved,
                     level.id.c_str());
            const auto& play = Playthrough<Minecube>::of(attempt.session());
            QVERIFY2(winGradeOf(play, play.lastFrame()) == WinGrade::Flawless, level.id.c_str());
        }
    }

    void eachNeedsItsIdeaAndNoLaterOne() {
        Skills taught{
            .floors = false, .nested = false, .overlap = false, .rock = false, .total = false};
        for (const Level& level : allLevels()) {
            taught.floors |= level.idea == "floors";
            taught.nested |= level.idea == "nested";
            taught.overlap |= level.idea == "overlap";
            taught.rock |= level.idea == "rock";
            taught.total |= level.idea == "total";
            const Map map = must(Minecube::fromJson(level.puzzle)).map;
            QVERIFY2(Pupil(map, taught).wins(), level.id.c_str());
            // Only the very first is about zeros.
            QVERIFY2(Pupil(map, skillsWithout(level.idea)).wins() == (level.id == "follow-zeros"),
                     level.id.c_str());
        }
    }

    void playWithoutThoughtMissesThreeStars() {
        constexpr int runs = 20;
        Rng rng(1);
        int allWins = 0;
        for (const Level& level : allLevels()) {
            int wins = 0;
            for (int run = 0; run < runs; ++run) {
                wins += winsBlindly(level, run % 2 == 0, rng) ? 1 : 0;
            }
            QVERIFY2(wins <= runs / 10, level.id.c_str());
            allWins += wins;
        }
        QVERIFY(allWins <= 6);
    }

    void everyVerdictAgreesWithTheExactEngine() {
        for (const Level& level : allLevels()) {
            Attempt attempt(game(), level);
            while (!attempt.session().isOver()) {
                const Sight sight = sightOf(attempt);
                const std::vector<Known> proven = exactOdds(sight).proven;
                for (const std::string& move : attempt.session().legalMoves()) {
                    const Cell cell = must(sight.destination(
                        std::get<Direction>(must(Minecube::parseMoves(move)).front())));
                    const Verdict verdict =
                        must(appendJudged(*attempt.session().clone(), attempt.examiner(),
                                          {Event::Kind::Move, 0, move}));
                    QVERIFY2((verdict.kind == Kind::Wrong) == (proven[cell] != Known::Safe),
                             level.id.c_str());
                    QCOMPARE(verdict.reason.text().contains("guess"),
                             proven[cell] == Known::Nothing);
                    QVERIFY(!verdict.reason.text().contains('%'));
                }
                attempt.play(join(must(hintFor(attempt.session())).moves, " "));
            }
        }
    }

    void theTaskAloneLeadsThroughTheFirstLevels() {
        int guided = 0;
        for (const Level& level : allLevels()) {
            if (level.task["guide"] != "cell") {
                continue;
            }
            ++guided;
            Attempt attempt(game(), level);
            int flags = 0;
            for (int turn = 0; turn < 20 && !attempt.session().isOver(); ++turn) {
                const Highlight lit = attempt.examiner().task(attempt.session()).highlight;
                if (lit.target) {
                    click(attempt, *lit.target);
                    continue;
                }
                QVERIFY2(!lit.dangers.empty(), level.id.c_str());
                attempt.play(moveText<Minecube>(
                    Marking{sightOf(attempt).grid().coord(lit.dangers.front()), Note::Flag}));
                ++flags;
            }
            QCOMPARE(starsOf(game().info(), level.stars, attempt.session().summary()), mostStars);
            QVERIFY2((flags > 0) == (level.id == "first-flag"), level.id.c_str());
        }
        QCOMPARE(guided, 4);
    }

    void aNewIdeaStartsWithItsNumbersLit() {
        const auto taskOf = [](std::string_view id) {
            const Attempt attempt(game(), *findLevel(*game().teacher(), id));
            return attempt.examiner().task(attempt.session());
        };
        for (const char* id : {"one-inside-another", "overlap"}) {
            QVERIFY2(taskOf(id).highlight.lettered.size() == 2 && !taskOf(id).highlight.target, id);
        }
        QVERIFY(taskOf("all-accounted-for").text.text().startsWith("Mines left: 2."));
        QVERIFY(taskOf("full-cube").highlight == Highlight());
    }

    void aWrongStepSaysWhy() {
        const Verdict mine = Attempt(game(), levelOn("S.*./..../...E")).play("X+ X+");
        QCOMPARE(mine.kind, Kind::Wrong);
        QVERIFY2(mine.reason.text().startsWith("That is a mine. The lit 1"),
                 qPrintable(mine.reason.text()));
        QCOMPARE(mine.highlight.played, 2);
        QVERIFY(!mine.highlight.target);
    }

    void aGuessTellsNothingOfTheHiddenMap() {
        const Verdict onMine = Attempt(game(), levelOn("S.*./...E")).play("X+ X+");
        const Verdict onEmpty = Attempt(game(), levelOn("S.../..*E")).play("X+ X+");
        QCOMPARE(
            onMine.reason.text(),
            "That would be a guess. The lit 1 still has 1 mine among 2 cells, and this cell could hold one.");
        QVERIFY(onEmpty.kind == Kind::Wrong && onMine.kind == Kind::Wrong);
        QVERIFY(onEmpty.reason == onMine.reason && onEmpty.highlight == onMine.highlight);
    }

    void onlyTheTutorialChecksMarks() {
        Level level = levelOn("S.*./...E");
        Attempt strict(game(), level);
        QVERIFY(strict.play("F2,0,0").reason.text().startsWith("That flag would be a guess."));
        QVERIFY(strict.play("F3,0,0").reason.text().startsWith("That cell has no mine."));
        QCOMPARE(strict.play("S2,1,0").kind, Kind::Wrong);
        QCOMPARE(strict.play("?2,0,0 C2,0,0 S3,0,0").kind, Kind::GoOn);
        QCOMPARE(strict.session().misses(), 3);
        level.task = {};
        QCOMPARE(Attempt(game(), level).play("F2,0,0 F3,0,0").kind, Kind::GoOn);
    }
};

} // namespace puzzlebox::minecube

TEST_ENTRY(levels_test, puzzlebox::minecube::LevelsTest)
#include "levels_test.moc"
