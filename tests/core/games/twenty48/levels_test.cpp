#include "core/games/twenty48/coach/coach.h"
#include "core/games/twenty48/coach/features.h"
#include "core/games/twenty48/coach/grading.h"
#include "core/games/twenty48/coach/styles.h"
#include "core/games/twenty48/teacher/level_examiner.h"
#include "tests/core/games/twenty48/fixtures.h"
#include "tests/support/teaching.h"

#include <map>
#include <set>

namespace puzzlebox::twenty48 {

class LevelsTest : public QObject {
    Q_OBJECT

    using Kind = Verdict::Kind;
    using Play = Playthrough<Twenty48>;
    /// The moves among which a player would choose.
    using Habit = std::function<std::vector<Direction>(const Board&)>;

    struct Course {
        const Level& level;
        testing::Attempt attempt;

        const Play& start() const { return Play::of(attempt.session()); }
        Kind judge(Play& play, Direction move) const {
            return must(appendJudged(
                            play, attempt.examiner(),
                            {Event::Kind::Move, play.record().elapsed, moveText<Twenty48>(move)}))
                .kind;
        }
    };

    static const Level& level(std::string_view id) { return *findLevel(*game().teacher(), id); }

    /// Of three stars, for a player who draws lots among the moves of a habit.
    static double chanceOfStars(const Course& course, const Play& from, const Habit& habit) {
        const std::vector<Direction> moves = habit(from.state().board);
        double sum = 0;
        for (const Direction move : moves) {
            Play next = from;
            const Kind kind = course.judge(next, move);
            sum += kind == Kind::GoOn     ? chanceOfStars(course, next, habit)
                   : kind == Kind::Solved ? 1
                                          : 0;
        }
        return sum / static_cast<double>(moves.size());
    }

    /// The moves that score most; with `mindsCorner`, of those that hold a corner.
    static Habit greed(bool mindsCorner) {
        return [mindsCorner](const Board& board) {
            const auto worth = [&](Direction move) {
                const Slide slid = slide(board, move);
                return std::pair(mindsCorner && holdsCorner(slid.after), slid.gained);
            };
            std::vector<Direction> moves = board.legalMoves();
            const auto most = worth(std::ranges::max(moves, {}, worth));
            std::erase_if(moves, [&](Direction move) { return worth(move) != most; });
            return moves;
        };
    }

    /// Every legal move, in every position that the player can reach.
    static void forEachAnswer(const Course& course, const Play& from,
                              const std::function<void(const Play&, Direction, Kind)>& visit) {
        for (const Direction move : from.state().board.legalMoves()) {
            Play next = from;
            const Kind kind = course.judge(next, move);
            visit(from, move, kind);
            if (kind == Kind::GoOn) {
                forEachAnswer(course, next, visit);
            }
        }
    }

    /// Follows the odds' moves through every spawn, by the rules' own slides.
    static bool alwaysReaches(const Aim& aim, const Board& start) {
        Odds odds(aim, 70);
        std::set<decltype(Board::ranks)> slid;
        const auto keepsCorner = [&](const Board& board, int movesLeft) {
            const Board after = slide(board, odds.bestMove(board, movesLeft)).after;
            if (after.bestRank() < aim.rank) {
                slid.insert(after.ranks);
            }
            return !aim.inCorner || holdsCorner(after) ||
                   (!holdsCorner(board) && after.bestRank() < aim.rank);
        };
        bool sound = keepsCorner(start, aim.moves);
        for (int movesLeft = aim.moves - 1; movesLeft > 0; --movesLeft) {
            for (const auto& ranks : std::exchange(slid, {})) {
                forEachSpawn(Board{ranks}, 70, [&](const Board& board, int /*percent*/) {
                    sound = sound && !board.isStuck() && keepsCorner(board, movesLeft);
                });
            }
        }
        return sound && slid.empty();
    }

    std::vector<Course> courses_;

private slots:
    void initTestCase() {
        for (const Chapter& chapter : game().teacher()->chapters()) {
            for (const Level& each : chapter.levels) {
                courses_.push_back({each, testing::Attempt(game(), each)});
            }
        }
    }

    void theLevelsAreComplete() { testing::checkLevels(game(), 16); }

    void noNewTileSpoilsALevel() {
        for (const Course& course : courses_) {
            const Twenty48::Puzzle& puzzle = course.start().puzzle();
            Aim aim = aimOf(puzzle, course.level);
            QVERIFY2(alwaysReaches(aim, puzzle.board), course.level.id.c_str());
            --aim.moves;
            QVERIFY2(!alwaysReaches(aim, puzzle.board), course.level.id.c_str());
        }
    }

    void rightMovesAreSoundAndWrongOnesNoCloseCall() {
        for (const Course& course : courses_) {
            const Aim aim = aimOf(course.start().puzzle(), course.level);
            Odds odds(aim, 70);
            Search search = engineFor(course.start().puzzle());
            forEachAnswer(course, course.start(), [&](const Play& from, Direction move, Kind kind) {
                const Twenty48::State& state = from.state();
                QVERIFY2(kind != Kind::Failed, course.level.id.c_str());
                QVERIFY2(kind == Kind::Wrong
                             ? odds.ofMove(state.board, move, aim.moves - state.moves) <=
                                   Odds::certain / 2
                             : qualityOf(search.evaluate(state.board), move) < Quality::Inaccuracy,
                         course.level.id.c_str());
            });
        }
    }

    void theOddsCountEverySpawn() {
        Odds odds({.rank = 7, .moves = 2}, 70);
        const Board pair = boardOf("64 64 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
        QCOMPARE(odds.ofMove(pair, Direction::Left, 1), Odds::certain);
        QCOMPARE(odds.ofMove(pair, Direction::Down, 1), 0);
        QCOMPARE(odds.ofMove(pair, Direction::Up, 2), 0);
        // Left leaves 14 empty cells, and the two between the 64s part them.
        QCOMPARE(odds.ofMove(boardOf("0 64 0 0/0 0 0 0/0 0 0 0/0 0 64 0"), Direction::Left, 2),
                 Odds::certain * 12 / 14);
    }

    void mashingEarnsNoThirdStar() {
        for (const Course& course : courses_) {
            QVERIFY2(chanceOfStars(course, course.start(), &Board::legalMoves) <= 0.125,
                     course.level.id.c_str());
            for (const char* keys : {"LDRU", "LURD", "LD", "LU", "RD", "RU"}) {
                const std::vector<Direction> cycle = must(parseDirections(keys));
                for (std::size_t first = 0; first < cycle.size(); ++first) {
                    Play play = course.start();
                    for (std::size_t key = first; key < 30 && play.outcome() == Outcome::Playing;
                         ++key) {
                        const Direction move = cycle[key % cycle.size()];
                        if (std::ranges::count(play.state().board.legalMoves(), move) != 0) {
                            course.judge(play, move);
                        }
                    }
                    QVERIFY2(starsOf(game().info(), course.level.stars, play.summary()) < mostStars,
                             course.level.id.c_str());
                }
            }
        }
    }

    void eachIdeaIsNeeded() {
        const Habit snake = [](const Board& board) { return std::vector{cornerMove(board)}; };
        // Each of these players knows the ideas that come before.
        const std::multimap<std::string, Habit> without{{"corner", greed(false)},
                                                        {"chain", greed(true)},
                                                        {"rescue", greed(true)},
                                                        {"rescue", snake}};
        for (const Course& course : courses_) {
            for (const auto& [idea, habit] : without) {
                QVERIFY2(idea != course.level.idea ||
                             chanceOfStars(course, course.start(), habit) == 0,
                         course.level.id.c_str());
            }
        }
    }

    void theEngineSolvesEachAsAPlainPuzzle() {
        for (const Course& course : courses_) {
            const auto plain =
                must(game().load(must(game().adopt({.object = course.level.puzzle}))));
            must(playMoves(*plain,
                           *must(game().coach()->solve(*plain, testing::teachingContext())).moves));
            QVERIFY2(plain->outcome() == Outcome::Won, course.level.id.c_str());
        }
    }

    void theTutorialPointsAndGivesReasons() {
        testing::Attempt attempt(game(), level("lock-the-row"));
        const Nudge task = attempt.examiner().task(attempt.session());
        QVERIFY(task.text.text().startsWith("Make 256 within 4 move"));
        QVERIFY(task.highlight == (Highlight{.evidence = {4, 5}}));

        const Verdict wrong = attempt.play("R");
        QCOMPARE(wrong.kind, Kind::Wrong);
        QCOMPARE(wrong.reason.text(), "Right would pull the 128 out of its corner.");
        QVERIFY(wrong.highlight == Highlight{.evidence = {0}});

        const Verdict solved = attempt.play("U R U L");
        QCOMPARE(solved.kind, Kind::Solved);
        QVERIFY(solved.reason.text().startsWith("Keep that row full"));
        QCOMPARE(starsOf(game().info(), level("lock-the-row").stars, attempt.session().summary()),
                 2);
    }

    void anUndoGivesTheMoveBack() {
        const Course& course = courses_.front();
        Play play = course.start();
        QCOMPARE(course.judge(play, Direction::Left), Kind::GoOn);
        must(play.append({Event::Kind::Undo}));
        QVERIFY(course.attempt.examiner().task(play) ==
                course.attempt.examiner().task(course.start()));
        QCOMPARE(course.judge(play, Direction::Right), Kind::GoOn);
    }

    void aRecordFromElsewhereIsNotTrusted() {
        const Course& course = courses_.front();
        QVERIFY(!game().teacher()->examiner(seededGame("", 1), &course.level,
                                            testing::teachingContext()));
        Play strayed = course.start();
        playText(strayed, "D U D U");
        QVERIFY(!course.attempt.examiner().hint(strayed));
        QCOMPARE(course.judge(strayed, Direction::Down), Kind::Failed);
    }
};

} // namespace puzzlebox::twenty48

TEST_ENTRY(levels_test, puzzlebox::twenty48::LevelsTest)
#include "levels_test.moc"
