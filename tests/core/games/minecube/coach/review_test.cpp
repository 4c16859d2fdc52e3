#include "tests/core/games/minecube/coach/fixtures.h"

namespace puzzlebox::minecube {
namespace {

Review reviewed(const Session& game) {
    Budget budget;
    return must(MinecubeCoach().review(game, {budget}, {}));
}

double figureOf(const Review& review, std::string_view key) {
    const auto figure = std::ranges::find(review.figures, key, &ReviewFigure::key);
    return figure == review.figures.end() ? noValue : figure->value;
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void praisesAGameWithoutAGuess() {
        const Review review = reviewed(played(drawn("S..E*"), "X+ X- F4,0,0 X+ X+ X+"));
        QCOMPARE(review.graph, (std::vector<double>{3, 2, 3, 3, 2, 1, 0}));
        QStringList verdicts;
        for (const Message& verdict : review.verdicts) {
            verdicts.append(verdict.text());
        }
        QCOMPARE(verdicts,
                 QStringList({"The start.", "Proven safe.", "A step onto an explored cell.",
                              "A mark, which takes no step.", "A step onto an explored cell.",
                              "Proven safe.", "The exit, reached safely."}));
        QCOMPARE(figureOf(review, "efficiency"), 0.6);
        QCOMPARE(figureOf(review, "proven_safe"), 3);
        QCOMPARE(figureOf(review, "risk"), 0);
        QCOMPARE(review.moments.size(), 1U);
        QVERIFY(review.moments[0].kind == "no_guess");
    }

    void showsTheSafeCellBesideANeedlessGuess() {
        const Review review = reviewed(played(drawn("..S...E/.###*#./*......"), "X+ X+"));
        QCOMPARE(review.moments.size(), 1U);
        const KeyMoment& moment = review.moments[0];
        QVERIFY(moment.kind == "needless_guess" && moment.grade == Grade::Mistake);
        QVERIFY(moment.from == 1 && moment.to == 2);
        QCOMPARE(
            moment.detail.text(),
            "Of the layouts that fitted the numbers, 50% had a mine there, and it got through. Another cell, outlined in green, was safe. The lit 0 means that no cell around it holds a mine, diagonals included.");
        QCOMPARE(moment.better, std::vector<std::string>(2, "X-"));
        QVERIFY((moment.highlight == Highlight{.target = 1, .evidence = {2}, .played = 4}));
    }

    void doesNotBlameTheBestForcedGuess() {
        const Review review = reviewed(played(drawn("S..E/*..*"), "Y+"));
        QVERIFY(review.moments.at(0).kind == "forced_guess" &&
                review.moments[0].grade == Grade::Note);
        QCOMPARE(
            review.verdicts[1].text(),
            "Of the layouts that fitted the numbers, 33% had a mine there, the fewest of any cell, and it hit one.");
        QCOMPARE(figureOf(review, "risk"), 1.0 / 3);
        QCOMPARE(figureOf(review, "mines_hit"), 1);
    }

    void blamesAStepOnAProvableMine() {
        const Review review = reviewed(played(drawn("..S.*E/.####./......"), "X+ X+"));
        QVERIFY(review.moments.at(0).kind == "provable_mine" &&
                review.moments[0].grade == Grade::Blunder);
        QCOMPARE(figureOf(review, "provable_mines"), 1);
        QVERIFY(!review.moments[0].better.empty());
    }

    void creditsAHiddenExitFoundByItsDistances() {
        const Review review = reviewed(played(drawn("S.E*/##*.", {.hiddenExit = true}), "X+ X+"));
        QCOMPARE(review.verdicts[2].text(), "The exit, reached safely.");
    }

    void everyVerdictAgreesWithTheExactEngine() {
        Rng rng(1);
        std::map<std::string_view, int> seen;
        int bettered = 0;
        for (int seed = 0; seed < 30; ++seed) {
            Playthrough<Minecube> game = played(
                generated(settingsFor("easy", "map=classic mines=18 lives=6 pre_explore=0"), seed));
            while (!game.isOver() && game.lastFrame() < 60) {
                must(playMoves(game, rng.chance(50) ? must(hintFor(game)).moves
                                                    : std::vector{rng.pick(game.legalMoves())}));
            }
            const Review review = reviewed(game);
            for (int frame = 1; frame <= game.lastFrame(); ++frame) {
                const Sight sight(game.puzzle(), game.state(frame - 1));
                const Odds odds = exactOdds(sight);
                const Minecube::Move move =
                    must(Minecube::parseMoves(game.movesTo(frame).back())).front();
                const double chance =
                    odds.mineChance[must(sight.destination(std::get<Direction>(move)))];
                const auto moment = std::ranges::find_if(review.moments, [&](const KeyMoment& any) {
                    return any.to == frame && any.kind != "no_guess";
                });
                QCOMPARE(moment == review.moments.end(), chance == 0);
                if (chance == 0) {
                    continue;
                }
                ++seen[moment->kind];
                QCOMPARE(moment->kind == "provable_mine", chance == 1);
                const double offered = odds.mineChance[moment->highlight.target.value()];
                QVERIFY(chance == 1 || (moment->kind == "needless_guess") == (offered == 0));
                QCOMPARE(!moment->better.empty(), offered < chance - 1e-9);
                bettered += moment->detail.text().contains("The best available was") ? 1 : 0;
                Playthrough<Minecube> branch =
                    played(game.puzzle(), join(game.movesTo(moment->from), " "));
                QVERIFY(playMoves(branch, moment->better));
            }
        }
        QCOMPARE(seen.size(), 3U);
        QVERIFY(bettered > 0);
    }

    void reportsProgressAndStopsWhenCancelled() {
        Budget budget;
        const Review review =
            must(MinecubeCoach().review(played(drawn("S..E*"), "X+ X+ X+"), {budget},
                                        [&](const Review& /*soFar*/) { budget.cancel(); }));
        QCOMPARE(review.certainty, Certainty::OutOfBudget);
        QVERIFY(!review.verdicts[1].isEmpty() && review.verdicts[2].isEmpty());
    }
};

} // namespace puzzlebox::minecube

TEST_ENTRY(review_test, puzzlebox::minecube::ReviewTest)
#include "review_test.moc"
