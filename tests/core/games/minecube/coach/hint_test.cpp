#include "tests/core/games/minecube/coach/fixtures.h"

#include <QRegularExpression>

namespace puzzlebox::minecube {
namespace {

/// Whether the lit numbers alone, with the mine total, prove the target safe.
bool evidenceSuffices(const Sight& sight, const Highlight& highlight) {
    Knowledge known = sight.knowledge(Sight::Flags::Ignored);
    std::erase_if(known.clues, [&](const Clue& clue) {
        return std::ranges::count(highlight.evidence, clue.cell) == 0;
    });
    return known.clues.size() == highlight.evidence.size() &&
           exactOdds(known).proven[highlight.target.value()] == Known::Safe;
}

/// The lowest chance of a mine among the undecided cells that a safe walk leads to.
double lowestChance(const Sight& sight) {
    const Odds odds = exactOdds(sight);
    const Routes safe(sight.grid(), sight.player(),
                      [&](Cell cell) { return odds.proven[cell] == Known::Safe; });
    double lowest = 1;
    for (Cell from = 0; from < sight.grid().cellCount(); ++from) {
        for (const Cell cell : sight.grid().beside(from)) {
            if (safe.reaches(from) && odds.proven[cell] == Known::Nothing) {
                lowest = std::min(lowest, odds.mineChance[cell]);
            }
        }
    }
    return lowest;
}

/// Moves a mine or the hidden exit, until the map differs but the player sees the same.
std::optional<Puzzle> lookalikeOf(const Puzzle& puzzle, const State& state, bool moveExit,
                                  Rng& rng) {
    const Sight sight(puzzle, state);
    for (int tries = 0; tries < 200; ++tries) {
        Puzzle other = puzzle;
        const Cell first = rng.below(sight.grid().cellCount());
        const Cell second = moveExit ? puzzle.map.exit : rng.below(sight.grid().cellCount());
        if (moveExit) {
            other.map.exit = first;
        } else {
            std::swap(other.map.terrain[first], other.map.terrain[second]);
        }
        const Sight seen(other, state);
        if (other.map != puzzle.map && sight.isUnexplored(first) && sight.isUnexplored(second) &&
            other.map.isOpen(other.map.exit) && seen.exitDistance() == sight.exitDistance() &&
            seen.knowledge(Sight::Flags::Ignored) == sight.knowledge(Sight::Flags::Ignored)) {
            return other;
        }
    }
    return std::nullopt;
}

} // namespace

class HintTest : public QObject {
    Q_OBJECT

private slots:
    void hintsWinFairMapsWithProofsThatHold() {
        int seed = 0;
        for (const char* preset : presetKeys) {
            for (const char* modifier : {"", seed % 4 == 0 ? "hidden_exit=on pre_explore=2"
                                                           : "six_count=on exit_number=on"}) {
                Playthrough<Minecube> game =
                    played(generated(settingsFor(preset, modifier), ++seed));
                while (!game.isOver()) {
                    const Advice advice = must(hintFor(game));
                    const Sight before(game.puzzle(), game.state());
                    QCOMPARE(advice.certainty, Certainty::Proven);
                    QVERIFY2(evidenceSuffices(before, advice.highlight),
                             qUtf8Printable(advice.reason.text()));
                    QVERIFY(!advice.reason.text().contains("No simple rule"));
                    must(playMoves(game, advice.moves));
                    QCOMPARE(advice.highlight.target, game.state().player);
                    QVERIFY(before.look(game.state().player) != Look::Explored);
                }
                QCOMPARE(game.state().minesHit, 0);
            }
        }
    }

    void givesTheSimplestReason_data() {
        QTest::addColumn<QString>("picture");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<Highlight>("lit");
        QTest::newRow("zero") << "S..E/..*." << "" << "The lit 0 means"
                              << Highlight{.evidence = {0}};
        QTest::newRow("exploded") << "S..E/*..*" << "Y+" << "The lit 1 already touches 1 known mine"
                                  << Highlight{.evidence = {0}};
        QTest::newRow("subset") << "S...E/.*..*" << "X+" << "share cells that hold at least 1 mine"
                                << Highlight{.evidence = {0, 1}};
        QTest::newRow("exit") << "S.E*" << "X+" << "The exit never holds a mine" << Highlight{};
    }

    void givesTheSimplestReason() {
        QFETCH(QString, picture);
        QFETCH(QString, moves);
        QFETCH(QString, reason);
        QFETCH(Highlight, lit);
        const Advice advice = must(hintFor(played(drawn(toUtf8(picture)), toUtf8(moves))));
        QVERIFY2(advice.reason.text().contains(reason), qUtf8Printable(advice.reason.text()));
        QCOMPARE(advice.highlight.evidence, lit.evidence);
    }

    void leadsUpToTheCellWithoutGivingItAway() {
        const QRegularExpression coordinates(R"(\d, ?\d)");
        int pairs = 0;
        int seed = 0;
        for (const char* changes : {"", "six_count=on", "map=classic lives=9", "hidden_exit=on"}) {
            Playthrough<Minecube> game = played(generated(settingsFor("normal", changes), ++seed));
            while (!game.isOver()) {
                const Advice advice = must(hintFor(game));
                QCOMPARE(advice.leadUp.size(), 2U);
                const Highlight& where = advice.leadUp[0].highlight;
                const Highlight& why = advice.leadUp[1].highlight;
                QVERIFY(!where.target && !why.target && where.evidence.empty());
                QVERIFY(where.area.size() >= 8);
                QCOMPARE(std::ranges::count(where.area, advice.highlight.target.value()), 1);
                QCOMPARE(why.evidence, advice.highlight.evidence);
                for (const Message& text : {advice.leadUp[0].text, advice.leadUp[1].text,
                                            advice.headline, advice.reason}) {
                    QVERIFY2(!text.text().contains(coordinates), qUtf8Printable(text.text()));
                }
                QCOMPARE(advice.reason.text().contains("(B)"), why.lettered.size() == 2);
                QVERIFY(std::ranges::all_of(
                    why.dangers, [&](Cell cell) { return game.puzzle().map.isMine(cell); }));
                pairs += why.lettered.size() == 2 ? 1 : 0;
                must(playMoves(game, advice.moves));
            }
        }
        QVERIFY(pairs > 0);
    }

    void lettersTwoNumbersAndShadesWhatTheyShare() {
        const Advice advice = must(hintFor(played(drawn("S...E/.*..*"), "X+")));
        QCOMPARE(advice.leadUp.at(0).text.text(),
                 "Look in the dotted outlines, on your floor. Compare two numbers there.");
        QVERIFY(advice.leadUp.at(1).text.text().startsWith("The lit 1 (A) and 1 (B) share"));
        QCOMPARE(advice.leadUp[1].highlight.lettered, (std::vector{0, 1}));
        QCOMPARE(advice.leadUp[1].highlight.area, (std::vector{5, 6}));
    }

    void usesTheMineTotal() {
        // Neither 1 lies within the other, but the exit's needs the only mine.
        const Advice advice =
            must(hintFor(played(drawn(".S.../..*../...E.", {.exitNumber = true}))));
        QCOMPARE(advice.reason.text().left(33), "The mine total leaves only 1 mine");
        QCOMPARE(advice.highlight.evidence, std::vector{13});
    }

    void walksBackToASafeCellRatherThanGuess() {
        const Advice advice = must(hintFor(played(drawn("..S..*/.###*./....*E/*....."), "X+ X+")));
        QCOMPARE(advice.certainty, Certainty::Proven);
        QCOMPARE(advice.moves, std::vector<std::string>(3, "X-"));
    }

    void prefersTheNearerCellToOneTowardsTheExit() {
        const Advice advice = must(hintFor(played(drawn("....S....E/*#######*."), "X-")));
        QCOMPARE(advice.highlight.target, 2);
    }

    void passesOverASafeCellThatTellsNothing() {
        const Advice advice = must(hintFor(played(drawn(".S...E/####*."), "X+ X-")));
        QCOMPARE(advice.highlight.target, 3);
    }

    void offersTheBestGuessWithItsOdds() {
        const Advice advice = must(hintFor(played(drawn("S..E/.*.*"))));
        QCOMPARE(advice.certainty, Certainty::Approximate);
        QVERIFY(advice.reason.text().endsWith("33%."));

        int guesses = 0;
        for (int seed = 0; seed < 15; ++seed) {
            Playthrough<Minecube> game =
                played(generated(settingsFor("easy", "map=classic mines=18 pre_explore=0"), seed));
            while (!game.isOver()) {
                const Advice next = must(hintFor(game));
                const Sight sight(game.puzzle(), game.state());
                const bool isGuess = next.certainty != Certainty::Proven;
                const double chance = exactOdds(sight).mineChance[next.highlight.target.value()];
                QVERIFY(isGuess ? std::abs(chance - lowestChance(sight)) < 1e-8 : chance == 0);
                guesses += isGuess ? 1 : 0;
                must(playMoves(game, next.moves));
            }
        }
        QVERIFY(guesses > 15);
    }

    void clearsAWrongFlag() {
        Playthrough<Minecube> game = played(drawn("S..E*"), "F1,0,0");
        const Advice advice = must(hintFor(game));
        QVERIFY(advice.headline.text().endsWith("your flag on it is wrong"));
        must(playMoves(game, advice.moves));
        QCOMPARE(game.state().player, 1);
    }

    void tellsNothingThatThePlayerCannotSee() {
        Rng rng(1);
        std::array<int, 2> compared{};
        for (int seed = 0; seed < 6; ++seed) {
            // A cascade passes over the exit, so two exits would give two positions.
            const char* changes = seed % 2 == 0 ? "cascade=off hidden_exit=on"
                                                : "cascade=off hidden_exit=on map=classic";
            Playthrough<Minecube> game = played(generated(settingsFor("normal", changes), seed));
            while (!game.isOver() && game.lastFrame() < 25) {
                const Advice advice = must(hintFor(game));
                const int kind = rng.below(2);
                if (const auto other = lookalikeOf(game.puzzle(), game.state(), kind == 1, rng)) {
                    const Advice same =
                        must(hintFor(played(*other, join(game.movesTo(game.lastFrame()), " "))));
                    QVERIFY(same.headline == advice.headline && same.reason == advice.reason);
                    QVERIFY(same.moves == advice.moves && same.highlight == advice.highlight);
                    ++compared[kind];
                }
                must(playMoves(game, advice.moves));
            }
        }
        QVERIFY(compared[0] > 20 && compared[1] > 20);
    }

    void neverNamesAHiddenExit() {
        const Advice advice = must(hintFor(played(drawn("S.E*", {.hiddenExit = true}), "X+")));
        QCOMPARE(advice.highlight.target, 2);
        QVERIFY(!(advice.headline.text() + advice.reason.text()).contains("exit"));
    }

    void refusesWhereNoHintIsDue() {
        VERIFY_FAILS_WITH(hintFor(played(drawn("S.E*", {.noAnalysis = true}))), "without analysis");
        VERIFY_FAILS_WITH(hintFor(played(drawn("S.E*"), "X+ X+")), "is over");
        VERIFY_FAILS_WITH(hintFor(played(drawn("S.#E*"))), "block every way");
        VERIFY_FAILS_WITH(hintFor(played(drawn("S*E"))), "block every way");
    }
};

} // namespace puzzlebox::minecube

TEST_ENTRY(hint_test, puzzlebox::minecube::HintTest)
#include "hint_test.moc"
