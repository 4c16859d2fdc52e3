#include "core/games/minecube/rules/win_grade.h"
#include "tests/core/games/minecube/coach/fixtures.h"

#include <map>

namespace puzzlebox::minecube {
namespace {

std::optional<WinGrade> gradeOf(const Playthrough<Minecube>& game) {
    return winGradeOf(game, game.lastFrame());
}

} // namespace

class WinGradeTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAFlawlessWinIsEarned() {
        const Puzzle puzzle = drawn("..S...E/.###*#./*......");
        const Playthrough<Minecube> lucky = played(puzzle, "X+ X+ X+ X+");
        QCOMPARE(gradeOf(lucky), WinGrade::Lucky);
        QCOMPARE(firstFlaw(lucky, lucky.lastFrame())->frame, 2);
        QVERIFY(!lucky.summary().earned);
        QCOMPARE(lucky.summary().metrics.back(), 1);

        const Playthrough<Minecube> hit = played(puzzle, "X+ X+ Y+ X+ X+");
        QCOMPARE(gradeOf(hit), WinGrade::Hit);
        QCOMPARE(firstFlaw(hit, hit.lastFrame())->frame, 2);
        QVERIFY(!hit.summary().earned);

        const Playthrough<Minecube> flawless = played(drawn("S..E*"), "X+ X- S2,0,0 X+ X+ X+");
        QCOMPARE(gradeOf(flawless), WinGrade::Flawless);
        QVERIFY(flawless.summary().earned);
    }

    void onlyAWinHasAGrade() {
        Puzzle puzzle = drawn("S..E/*..*");
        puzzle.lives = 1;
        for (const char* moves : {"", "X+", "Y+"}) {
            const Summary summary = played(puzzle, moves).summary();
            QVERIFY(summary.earned && !hasValue(summary.metrics.back()));
        }
    }

    void aForcedGuessSpoilsAWinOnlyIfItHits() {
        const Puzzle puzzle = drawn("S.E/*#.");
        QCOMPARE(gradeOf(played(puzzle, "X+ X+")), WinGrade::Flawless);
        QCOMPARE(gradeOf(played(puzzle, "Y+ X+ X+")), WinGrade::Hit);
    }

    void efficiencyHasNoBest() {
        const auto metric = std::ranges::find(Minecube::info().metrics, "efficiency", &Metric::key);
        QVERIFY(metric->better == Better::Neither && !metric->prominent);
    }

    /// Hints guess only when they must; the other moves are made blindly.
    void gradesAgreeWithTheExactEngineAndTheReview() {
        Rng rng(1);
        std::map<WinGrade, int> seen;
        for (int seed = 0; seed < 60; ++seed) {
            const bool isFair = seed % 2 == 0;
            Playthrough<Minecube> game = played(generated(
                settingsFor("easy", isFair ? "mines=14 lives=9"
                                           : "mines=14 lives=9 map=classic pre_explore=0"),
                seed));
            std::optional<int> firstRisk;
            bool strayed = false;
            while (!game.isOver()) {
                const bool strays = seed % 3 != 0 && rng.chance(25);
                strayed |= strays;
                for (const std::string& move : strays ? std::vector{rng.pick(game.legalMoves())}
                                                      : must(hintFor(game)).moves) {
                    const Sight sight(game.puzzle(), game.state());
                    const Cell cell = must(sight.destination(
                        std::get<Direction>(must(Minecube::parseMoves(move))[0])));
                    if (!firstRisk && sight.isUnexplored(cell) &&
                        exactOdds(sight).mineChance[cell] > 0) {
                        firstRisk = game.lastFrame() + 1;
                    }
                    must(playMoves(game, {move}));
                }
            }
            const std::optional<Venture> flaw = firstFlaw(game, game.lastFrame());
            if (isFair) {
                QCOMPARE(flaw ? std::optional(flaw->frame) : std::nullopt, firstRisk);
            } else if (!strayed) {
                QCOMPARE(flaw.has_value(), game.state().minesHit > 0);
            }
            if (flaw) {
                Budget budget;
                const Review review = must(MinecubeCoach().review(game, {budget}, {}));
                const KeyMoment first = std::ranges::max(review.moments, {}, &KeyMoment::cost);
                QVERIFY(first.to == flaw->frame && first.highlight.played == flaw->cell);
            }
            ++seen[gradeOf(game).value_or(WinGrade::Hit)];
        }
        QCOMPARE(seen.size(), 3U);
    }
};

} // namespace puzzlebox::minecube

TEST_ENTRY(win_grade_test, puzzlebox::minecube::WinGradeTest)
#include "win_grade_test.moc"
