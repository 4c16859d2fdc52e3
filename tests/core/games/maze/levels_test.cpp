#include "core/games/maze/board/solver.h"
#include "core/games/maze/coach/clue.h"
#include "core/games/maze/game.h"
#include "tests/core/games/maze/fixtures.h"
#include "tests/support/teaching.h"

#include <QJsonArray>

namespace puzzlebox::maze {

class LevelsTest : public QObject {
    Q_OBJECT

    using Attempt = testing::Attempt;
    using Kind = Verdict::Kind;

    static std::vector<Level> levelsOf(std::string_view idea = {}) {
        std::vector<Level> levels;
        for (const Chapter& chapter : game().teacher()->chapters()) {
            std::ranges::copy_if(
                chapter.levels, std::back_inserter(levels),
                [&](const Level& level) { return idea.empty() || level.idea == idea; });
        }
        return levels;
    }

    static const Level& named(std::string_view id) { return *findLevel(*game().teacher(), id); }
    static QString taskOf(const Attempt& attempt) {
        return attempt.examiner().task(attempt.session()).text.text();
    }
    static int starsFor(const Level& level, const Attempt& attempt) {
        return starsOf(game().info(), level.stars, attempt.session().summary());
    }

    /// For a player who takes what a key lists for something else, or for nothing.
    static bool isSolvableMisread(QJsonObject puzzle, const QString& key, const QString& as = {}) {
        const QJsonArray misread = puzzle.take(key).toArray();
        if (!as.isEmpty()) {
            QJsonArray all = puzzle[as].toArray();
            for (const QJsonValue entry : misread) {
                all.append(entry);
            }
            puzzle[as] = all;
        }
        return solve(must(readMaze(puzzle))).solutions != Solutions::None;
    }

    /// One in how many walkers makes no wrong turn. They choose at random, but keep off their own
    /// trail, and see through any dead end of up to `sight` cells.
    static std::int64_t oddsAgainstLuck(const Maze& maze, int sight) {
        const Graph graph(maze);
        const std::vector<Cell> path = solve(maze).path;
        std::int64_t odds = 1;
        for (std::size_t step = 1; step < path.size(); ++step) {
            const std::span<const Cell> trail = std::span(path).first(step);
            odds *= std::ranges::count_if(graph.exits(trail.back()), [&](Cell entry) {
                return entry == path[step] ||
                       (std::ranges::count(trail, entry) == 0 &&
                        std::ssize(pocketBehind(graph, trail, entry)) > sight);
            });
        }
        return odds;
    }

private slots:
    void hintsEarnThreeStars() { testing::checkLevels(game(), 18); }

    void eachHasOneSolutionThatLuckRarelyFinds() {
        for (const Level& level : levelsOf()) {
            const Maze maze = must(readMaze(level.puzzle));
            const Answer answer = solve(maze);
            const char* id = level.id.c_str();
            QVERIFY2(answer.solutions == Solutions::Unique && answer.effort <= 30, id);
            QVERIFY2(oddsAgainstLuck(maze, 0) >= 24, id);
            if (level.task.contains("steps")) {
                QVERIFY2(level.task["steps"].toArray().size() == answer.length(), id);
            } else {
                QVERIFY2(level.stars.metric == &game().info().metrics[EchoMaze::CellsTried], id);
                QVERIFY2(level.stars.three == answer.length(), id);
            }
        }
    }

    void aChapterGrowsHarder() {
        for (const Chapter& chapter : std::span(game().teacher()->chapters()).subspan(1)) {
            int before = 0;
            for (const Level& level : chapter.levels) {
                const int effort = solve(must(readMaze(level.puzzle))).effort;
                QVERIFY2(effort > before, level.id.c_str());
                before = effort;
            }
        }
    }

    void noLevelIsSolvedWithoutItsWallOrPassage() {
        for (const char* idea : {"bounce", "sticky", "diode", "portals", "links"}) {
            const std::vector<Level> levels = levelsOf(idea);
            QVERIFY(levels.size() >= 3);
            for (const Level& level : levels) {
                QVERIFY2(!isSolvableMisread(level.puzzle, idea), level.id.c_str());
                if (level.idea == "sticky" || level.idea == "diode") {
                    QVERIFY2(!isSolvableMisread(level.puzzle, idea, "bounce"), level.id.c_str());
                }
            }
        }
        QVERIFY(!isSolvableMisread(named("every-wall").puzzle, "bounce"));
        QVERIFY(!isSolvableMisread(named("every-wall").puzzle, "sticky"));
    }

    void linksAreNeededAlongEveryAxis() {
        for (const Level& level : levelsOf("links")) {
            const Maze maze = must(readMaze(level.puzzle));
            const Shape& shape = maze.shape();
            for (int axis = Shape::Across; axis < std::ssize(shape.lengths()); ++axis) {
                QVERIFY(shape.placeOf(maze.start())[axis] != shape.placeOf(maze.goal())[axis]);
            }
        }
        QCOMPARE(named("five-dimensions").puzzle["size"].toArray().size(), 5);
    }

    void aForwardWalkerIsLostWhereFewCellsLeadToTheGoal() {
        const std::vector<Level> levels = levelsOf("backwards");
        QVERIFY(levels.size() >= 3);
        for (const Level& level : levels) {
            const Maze maze = must(readMaze(level.puzzle));
            const Graph graph(maze);
            const int length = solve(maze).length();
            const std::vector<int> costs =
                searchCosts(graph.distances(maze.start(), Course::Forwards),
                            graph.distances(maze.goal(), Course::Backwards), length);
            QVERIFY2(2 * costs.front() <= 3 * length, level.id.c_str());
            QVERIFY2(costs.back() >= 3 * costs.front(), level.id.c_str());
            QVERIFY2(oddsAgainstLuck(maze, 3) >= 12, level.id.c_str());
        }
    }

    void theTutorialPointsAndThenLetsGo() {
        Attempt attempt(game(), named("first-jumps"));
        QCOMPARE(attempt.examiner().task(attempt.session()).highlight.target, 3);
        attempt.play("R D");
        QVERIFY(!attempt.examiner().task(attempt.session()).highlight.target);
        QVERIFY(taskOf(attempt).contains("blank cell"));
    }

    void aWrongMoveInTheTutorialGetsItsReason() {
        Attempt first(game(), named("first-jumps"));
        QVERIFY(first.play("D").reason.text().contains("blank cell"));
        QCOMPARE(first.play("R D L L").kind, Kind::Solved);
        QCOMPARE(starsFor(named("first-jumps"), first), 2);

        Attempt second(game(), named("exact-landing"));
        const Verdict closed = second.play("D R L");
        QVERIFY(closed.reason.text().contains("only the 4 outlined cells"));
        QCOMPARE(closed.highlight.evidence.size(), 4U);

        Attempt third(game(), named("the-border"));
        QVERIFY(third.play("R D U U").reason.text().contains("where you have been"));

        Attempt fourth(game(), named("dead-ends"));
        QVERIFY(fourth.play("R D D").reason.text().contains("blank cell"));
    }

    void everyWrongWayOfTheTutorialIsSeenToEnd() {
        for (const Level& level : levelsOf()) {
            if (!level.task.contains("steps")) {
                continue;
            }
            const Maze maze = must(readMaze(level.puzzle));
            const std::vector<Cell> path = solve(maze).path;
            Attempt attempt(game(), level);
            for (std::size_t step = 1; step < path.size(); ++step) {
                for (const Move move : EchoMaze::legalMoves(maze, {path[step - 1]})) {
                    if (landing(maze, path[step - 1], move) != path[step]) {
                        const Verdict verdict = attempt.play(moveText<EchoMaze>(move));
                        QVERIFY(verdict.kind == Kind::Wrong && !verdict.reason.isEmpty());
                        QVERIFY(verdict.highlight.evidence.size() <= 4);
                    }
                }
                attempt.play(moveText<EchoMaze>(*moveBetween(maze, path[step - 1], path[step])));
            }
            QCOMPARE(starsFor(level, attempt), 1);
        }
    }

    void undoDoesNotWinBackAStar() {
        const Level& level = named("on-your-own");
        const std::unique_ptr<Session> session = must(game().load(must(attemptAt(game(), level))));
        const std::unique_ptr<Examiner> examiner =
            must(game().teacher()->examiner(*session, &level, testing::teachingContext()));
        const auto play = [&](const char* move) {
            return must(appendJudged(*session, *examiner, {Event::Kind::Move, 0, move}));
        };

        QCOMPARE(play("D").kind, Kind::GoOn);
        QCOMPARE(examiner->task(*session).text.text(), "Reach the star. Cells tried: 1.");
        must(session->append({Event::Kind::Undo}));
        for (const char* move : {"R", "D", "D", "L", "D"}) {
            QCOMPARE(play(move).kind, Kind::GoOn);
        }
        QVERIFY(play("R").reason.text().contains("You tried 1 cell"));
        QCOMPARE(starsOf(game().info(), level.stars, session->summary()), 2);
    }

    void theTaskSaysWhatTheCellOffers() {
        Attempt portal(game(), named("first-portal"));
        portal.play("R");
        QVERIFY(taskOf(portal).contains("take the portal"));

        Attempt link(game(), named("two-boards"));
        link.play("D");
        QVERIFY(taskOf(link).contains("take the link"));

        Attempt stuck(game(), named("on-your-own"));
        stuck.play("R D D L R");
        QVERIFY(taskOf(stuck).contains("dead end"));
    }

    void dailiesGrowHarderThroughTheWeek() {
        QCOMPARE(game().dailySettings(3).text(), Settings(settingsTable()).text());
        int before = 0;
        for (int weekday = 0; weekday < 7; ++weekday) {
            int effort = 0;
            for (const char* seed : {"1", "2", "3", "4"}) {
                Budget budget;
                const Record daily =
                    must(game().generateDaily(weekday, must(Seed::parse(seed)), budget));
                const Answer answer = solve(must(readMaze(daily.puzzle)));
                QCOMPARE(answer.solutions, Solutions::Unique);
                effort += answer.effort;
            }
            QVERIFY(10 * effort > 11 * before);
            before = effort;
        }
    }
};

} // namespace puzzlebox::maze

TEST_ENTRY(levels_test, puzzlebox::maze::LevelsTest)
#include "levels_test.moc"
