#include "tests/core/games/minecube/coach/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace puzzlebox::minecube {
namespace {

Solution solved(const Puzzle& puzzle) {
    Budget budget;
    return must(MinecubeCoach().solve(played(puzzle), {budget}));
}

/// Walks the moves, told as little as any player, and counts the cells not provably safe.
int guessesIn(const Puzzle& puzzle, const std::vector<std::string>& moves) {
    Playthrough<Minecube> game = played({.map = puzzle.map, .modifiers = {.hiddenExit = true}});
    std::vector<Known> proven(puzzle.map.terrain.size());
    int guesses = 0;
    for (const std::string& move : moves) {
        const Sight before(game.puzzle(), game.state());
        must(playMoves(game, {move}));
        if (proven[game.state().player] != Known::Safe) {
            proven = exactOdds(before).proven;
            guesses += proven[game.state().player] == Known::Safe ? 0 : 1;
        }
    }
    return game.status(game.lastFrame()).won && game.state().minesHit == 0 ? guesses : -1;
}

Result<QJsonObject> analysed(const QByteArray& position) {
    Budget budget;
    return MinecubeCoach().analyze(QJsonDocument::fromJson(position).object(), {budget});
}

} // namespace

class SolveTest : public QObject {
    Q_OBJECT

private slots:
    void fairMapsAreSolvedWithoutAGuess() {
        std::vector<Settings> all{settingsFor("normal", "size=10x10x10 mines=20")};
        for (const char* preset : presetKeys) {
            all.insert(all.end(), 2, settingsFor(preset));
        }
        int seed = 0;
        for (const Settings& settings : all) {
            const Puzzle puzzle = generated(settings, ++seed);
            const Solution solution = solved(puzzle);
            QVERIFY(solution.details["guess_free"].toBool());
            QCOMPARE(guessesIn(puzzle, solution.moves.value()), 0);
        }
    }

    void classicMapsSayWhetherTheyNeedAGuess() {
        int guessFree = 0;
        constexpr int maps = 25;
        for (int seed = 0; seed < maps; ++seed) {
            const Puzzle puzzle = generated(settingsFor("normal", "map=classic"), seed);
            const Solution solution = solved(puzzle);
            const int guesses = guessesIn(puzzle, solution.moves.value());
            if (solution.details["guess_free"].toBool()) {
                ++guessFree;
                QCOMPARE(guesses, 0);
            } else {
                QVERIFY(guesses > 0);
                QCOMPARE(solution.moves->size(), puzzle.map.shortestRoute()->size());
            }
        }
        QVERIFY(guessFree > 0 && guessFree < maps);
    }

    void aBlockedMapHasNoSolution() {
        const Solution solution = solved(drawn("S.*E"));
        QVERIFY(!solution.moves);
        QCOMPARE(solution.details["guess_free"], false);
    }

    void analyzeGivesEachCellsOdds() {
        const QJsonObject result =
            must(analysed(R"({"size":[5,1,1],"mines":1,"clues":[[1,0,0,1]]})"));
        QCOMPARE(result["exact"], true);
        QCOMPARE(result["p"].toArray(), QJsonArray({0.5, 0, 0.5, 0, 0}));
    }

    void analyzeRefusesBadPositions() {
        QVERIFY(!analysed(R"({"size":[5,1,1],"mines":1,"clues":[[1,0,0,2]]})"));
        VERIFY_FAILS_WITH(analysed(R"({"size":[11,3,3],"mines":1})"), "each side");
    }
};

} // namespace puzzlebox::minecube

TEST_ENTRY(solve_test, puzzlebox::minecube::SolveTest)
#include "solve_test.moc"
