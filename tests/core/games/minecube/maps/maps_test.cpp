#include "core/games/minecube/maps/fair.h"
#include "core/games/minecube/rules/setup.h"
#include "core/games/minecube/simulation/blind_walkers.h"
#include "tests/core/games/minecube/puzzles.h"

#include <bitset>

namespace puzzlebox::minecube {
namespace {

using testing::must;

/// Explores whatever the exact engine proves safe from what a player sees.
bool exactEngineReachesExit(const Puzzle& puzzle) {
    State state = Minecube::start(puzzle);
    const Sight sight(puzzle, state);
    for (State before; before != state;) {
        before = state;
        const Odds odds = exactOdds(sight);
        const Routes routes(sight.grid(), sight.start(),
                            [&](Cell cell) { return odds.proven[cell] == Known::Safe; });
        if (routes.reaches(puzzle.map.exit)) {
            return true;
        }
        for (Cell cell = 0; cell < sight.grid().cellCount(); ++cell) {
            if (routes.reaches(cell)) {
                state.notes.set(cell, Note::Explored);
            }
        }
    }
    return false;
}

/// Counts rounds over plain sets of cells, sharing no code with the generator.
class RoundCounter {
public:
    explicit RoundCounter(const Puzzle& puzzle) : map_(puzzle.map) {
        const State state = Minecube::start(puzzle);
        for (Cell cell = 0; cell < map_.grid.cellCount(); ++cell) {
            seen_[cell] = state.notes[cell] == Note::Explored;
            undecided_[cell] = !seen_[cell] && cell != map_.exit && !isRock(cell);
            mines_[cell] = map_.isMine(cell);
            around_.emplace_back();
            for (const Cell other : map_.grid.around(cell)) {
                around_.back().set(other);
            }
        }
    }

    bool singlesWin(bool zerosOnly) {
        for (Cells before; before != undecided_;) {
            before = undecided_;
            const Routes routes(map_.grid, map_.start,
                                [&](Cell cell) { return !undecided_[cell] && map_.isOpen(cell); });
            if (routes.reaches(map_.exit)) {
                return true;
            }
            for (Cell cell = 0; cell < map_.grid.cellCount(); ++cell) {
                seen_[cell] = seen_[cell] || routes.reaches(cell);
                const Cells left = around_[cell] & undecided_;
                if (seen_[cell] && (zerosOnly ? minesIn(around_[cell]) == 0
                                              : minesIn(left) == 0 || (left & ~mines_).none())) {
                    undecided_ &= ~left;
                }
            }
        }
        return false;
    }

    /// A round without a pair is one that the mine total has to settle, and ends the count.
    int rounds() {
        int count = 0;
        while (!singlesWin(false)) {
            ++count;
            if (!applyPairs()) {
                break;
            }
        }
        return count;
    }

private:
    using Cells = std::bitset<384>;

    bool isRock(Cell cell) const { return map_.terrain[cell] == Terrain::Rock; }
    int minesIn(const Cells& cells) const { return static_cast<int>((cells & mines_).count()); }

    bool applyPairs() {
        std::vector<std::pair<Cells, int>> clues;
        for (Cell cell = 0; cell < map_.grid.cellCount(); ++cell) {
            if (const Cells left = around_[cell] & undecided_; seen_[cell] && left.any()) {
                clues.emplace_back(left, minesIn(left));
            }
        }
        const Cells before = undecided_;
        for (const auto& [first, firstMines] : clues) {
            for (const auto& [second, secondMines] : clues) {
                if (firstMines > secondMines || (firstMines == secondMines && first != second)) {
                    if (firstMines - secondMines == static_cast<int>((first & ~second).count())) {
                        undecided_ &= ~(first ^ second);
                    }
                }
            }
        }
        return undecided_ != before;
    }

    Map map_;
    std::vector<Cells> around_;
    Cells seen_;
    Cells undecided_;
    Cells mines_;
};

std::uint64_t fingerprint(const Map& map) {
    std::string text = std::to_string(map.start) + ' ' + std::to_string(map.exit);
    for (const Terrain terrain : map.terrain) {
        text += ".*#"[static_cast<int>(terrain)];
    }
    return stableHash(text);
}

} // namespace

class MapsTest : public QObject {
    Q_OBJECT

private slots:
    void fairMapsNeedNoGuessUnderAnyModifier() {
        int seed = 0;
        for (const char* preset : presetKeys) {
            for (const char* modifier :
                 {"pre_explore=0 exit_number=off hidden_exit=on", "", "exit_number=on",
                  "six_count=on", "pre_explore=1", "pre_explore=2 hidden_exit=on"}) {
                QVERIFY(exactEngineReachesExit(generated(settingsFor(preset, modifier), ++seed)));
            }
        }
    }

    void crowdedFairMapsNeedNoGuess() {
        int seed = 0;
        for (const char* size : {"3x3x3", "10x3x3", "3x8x10", "6x6x6"}) {
            for (const char* crowd : {"mines=20", "mines=20 rocks=20", "mines=15 rocks=30"}) {
                const std::string changes =
                    std::string("hidden_exit=on size=") + size + ' ' + crowd;
                QVERIFY(exactEngineReachesExit(generated(settingsFor("normal", changes), ++seed)));
            }
        }
    }

    void theLargestCrowdedMapIsAlwaysFound() {
        for (int seed = 0; seed < 30; ++seed) {
            Rng rng(seed);
            Budget budget;
            QVERIFY(
                Minecube::generate(settingsFor("normal", "size=10x10x10 mines=20"), rng, budget));
        }
    }

    void mostClassicMapsNeedAGuess() {
        int guessFree = 0;
        for (int seed = 0; seed < 20; ++seed) {
            guessFree +=
                exactEngineReachesExit(generated(settingsFor("hard", "map=classic"), seed));
        }
        QVERIFY(guessFree < 10);
    }

    void presetsDemandTheirRounds_data() {
        QTest::addColumn<int>("fewest");
        QTest::addColumn<int>("most");
        QTest::newRow("tutorial") << 0 << 0;
        QTest::newRow("easy") << 1 << 2;
        QTest::newRow("normal") << 2 << 4;
        QTest::newRow("cave") << 2 << 4;
        QTest::newRow("hard") << 5 << 10;
        QTest::newRow("labyrinth") << 3 << 1000;
    }

    void presetsDemandTheirRounds() {
        QFETCH(int, fewest);
        QFETCH(int, most);
        for (int seed = 0; seed < 6; ++seed) {
            const Puzzle puzzle = generated(settingsFor(QTest::currentDataTag()), seed);
            const int rounds = RoundCounter(puzzle).rounds();
            QVERIFY2(rounds >= fewest && rounds <= most, qPrintable(QString::number(rounds)));
            QVERIFY(!RoundCounter(puzzle).singlesWin(true));
        }
    }

    void blindWalkersSeldomWin() {
        using simulation::BlindWalker;
        constexpr int maps = 8;
        constexpr int runs = 50;
        Rng rng(1);
        for (const auto& [preset, mostPercent] : {std::pair{"easy", 25},
                                                  {"normal", 10},
                                                  {"hard", 10},
                                                  {"cave", 10},
                                                  {"labyrinth", 10}}) {
            std::array<int, 2> wins{};
            for (int seed = 0; seed < maps; ++seed) {
                const Puzzle puzzle = generated(settingsFor(preset), seed);
                wins[0] += blindWins(puzzle.map, puzzle.lives, BlindWalker::Direct, runs, rng);
                wins[1] += blindWins(puzzle.map, puzzle.lives, BlindWalker::ByEdges, runs, rng);
                QCOMPARE(puzzle.map.count(Terrain::Mine),
                         mapSpecOf(settingsFor(preset)).mineCount());
                QVERIFY(std::ranges::count_if(puzzle.map.grid.beside(puzzle.map.exit),
                                              [&](Cell door) { return puzzle.map.isOpen(door); }) >=
                        2);
            }
            QVERIFY2(100 * std::ranges::max(wins) <= mostPercent * maps * runs, preset);
        }
    }

    void blindWalkersWinWhereNothingStopsThem() {
        using simulation::BlindWalker;
        Map map{{{3, 3, 3}}, 4, 22, std::vector(27, Terrain::Open)};
        map.terrain[13] = Terrain::Mine;
        Rng rng(1);
        QCOMPARE(blindWins(map, 1, BlindWalker::Direct, 10, rng), 0);
        QCOMPARE(blindWins(map, 2, BlindWalker::Direct, 10, rng), 10);
        QCOMPARE(blindWins(map, 1, BlindWalker::ByEdges, 10, rng), 10);
    }

    void aSearchThatIsCutShortGivesNoOtherMap() {
        Rng rng(1);
        Budget budget(300'000);
        QVERIFY(!fairMap(mapSpecOf(settingsFor("normal")), rng, budget));
    }

    void labyrinthsWind() {
        for (const char* kind : {"map=fair", "map=classic"}) {
            for (int seed = 0; seed < 30; ++seed) {
                const Map map = generated(settingsFor("labyrinth", kind), seed).map;
                QVERIFY(2 * std::ssize(*map.shortestRoute()) >=
                        3 * map.grid.manhattan(map.start, map.exit));
            }
        }
    }

    void everyShapeKeepsThePlacementRules() {
        Rng rng(1);
        for (int seed = 0; seed < 300; ++seed) {
            Settings settings = settingsFor("normal");
            const Settings::Value size{rng.between(3, 10), rng.between(3, 10), rng.between(3, 10)};
            settings.set("size", size);
            settings.set("map", {seed % 2});
            settings.set("mines", {rng.between(5, 20)});
            settings.set("rocks", {rng.between(0, settings.number("mines") > 15 ? 20 : 30)});
            const Map map = generated(settings, seed).map;
            QCOMPARE(map.count(Terrain::Mine), mapSpecOf(settings).mineCount());
            QCOMPARE(map.count(Terrain::Rock), mapSpecOf(settings).rockCount());
            QVERIFY(map.shortestRoute());
            QVERIFY(map.grid.manhattan(map.start, map.exit) >= (size[0] + size[1] + size[2]) / 2);
            const auto isOpen = [&](Cell cell) { return map.isOpen(cell); };
            for (const Cell end : {map.start, map.exit}) {
                QVERIFY(isOpen(end) && std::ranges::count_if(map.grid.beside(end), isOpen) >= 2);
            }
        }
    }

    void livesAndModifiersNeverChangeTheMap() {
        for (const char* preset : presetKeys) {
            const Settings changed = settingsFor(
                preset,
                "lives=9 pre_explore=2 hidden_exit=on six_count=on no_analysis=on cascade=off");
            QVERIFY(generated(changed, 7).map == generated(settingsFor(preset), 7).map);
        }
    }

    void theChallengeGoesWithSizeMinesAndRocks() {
        QVERIFY(mapSpecOf(settingsFor("normal", "size=7x7x7 mines=15")) ==
                mapSpecOf(settingsFor("hard")));
        for (const char* change : {"size=7x7x6", "mines=16", "rocks=1"}) {
            QVERIFY(mapSpecOf(settingsFor("hard", change)).challenge == Challenge{});
        }
    }

    void theKindOfMapOutlivesPresets() {
        QCOMPARE(mapKindOf(settingsFor("normal")), MapKind::Fair);
        const Settings classic = settingsFor("normal", "map=classic");
        QCOMPARE(mapKindOf(must(classic.withPreset("cave"))), MapKind::Classic);
    }

    void aMapFromElsewhereIsCalledFairOnlyIfItIs() {
        for (const Preset& preset : Minecube::info().settings.presets) {
            const Settings settings = settingsFor(preset.key);
            QCOMPARE(Minecube::settingsOf(generated(settings, 1)).text(), settings.text());
        }
        int unfair = 0;
        for (int seed = 1; seed <= 20; ++seed) {
            const Puzzle puzzle = generated(settingsFor("normal", "map=classic"), seed);
            if (!exactEngineReachesExit(puzzle)) {
                QCOMPARE(mapKindOf(Minecube::settingsOf(puzzle)), MapKind::Classic);
                ++unfair;
            }
        }
        QVERIFY(unfair > 0);
    }

    void offersAClassicMapWhenTheBudgetEnds() {
        Rng rng(1);
        Budget budget(1);
        const Result<Puzzle> puzzle = Minecube::generate(settingsFor("hard"), rng, budget);
        VERIFY_FAILS_WITH(puzzle, "Classic");
        QVERIFY(puzzle.error().phrase() == noFairMap);
    }

    void theSearchEndsByItself() {
        Rng rng(1);
        Budget unlimited;
        QVERIFY(!fairMap({{{4, 4, 4}}, 10, 0, {.fewestRounds = 100}}, rng, unlimited));
    }

    void aSeedGivesTheSameMapEverywhere() {
        std::string prints;
        for (const char* preset : {"normal", "labyrinth"}) {
            for (const char* kind : {"map=fair", "map=classic"}) {
                const Map map = generated(settingsFor(preset, kind), 2026).map;
                prints += std::to_string(fingerprint(map) % 1'000'000'000) + ' ';
            }
        }
        QCOMPARE(toQString(prints), "789989807 536330469 439726481 19776403 ");
    }
};

} // namespace puzzlebox::minecube

TEST_ENTRY(maps_test, puzzlebox::minecube::MapsTest)
#include "maps_test.moc"
