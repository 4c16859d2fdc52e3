#include "core/games/tower/game.h"
#include "core/games/tower/search/bots.h"
#include "core/games/tower/search/climb.h"
#include "core/games/tower/search/planner.h"
#include "core/games/tower/search/proof.h"
#include "core/games/tower/world/tower_json.h"
#include "tests/core/games/tower/towers.h"
#include "tests/support/teaching.h"

#include <tuple>

namespace puzzlebox::tower {

using namespace testing;

class TowerLevelsTest : public QObject {
    Q_OBJECT

    /// What a player takes a fight to cost.
    using Belief = std::function<double(const Hero&, const Foe&)>;

    struct Win {
        std::vector<int> gates;
        Points hp = 0;
        /// That a player who chooses at random takes this route.
        double chance = 1;
        /// By how much the fights cost more than was believed.
        double surprise = 0;
    };

    /// Tries every order.
    static void addWins(const GateGraph& graph, const Climb& climb, const Win& sofar,
                        const Belief& belief, std::vector<Win>& wins) {
        const std::vector<int> gates = affordable(graph, climb);
        for (const int gate : gates) {
            Climb next = climb;
            next.open(gate);
            Win win = sofar;
            win.gates.push_back(gate);
            win.hp = next.hero().hp;
            win.chance /= static_cast<double>(gates.size());
            if (const Tile tile = graph.gates()[gate].tile;
                belief && tile.kind == Tile::Kind::Monster) {
                win.surprise += static_cast<double>(*climb.damageAt(gate)) -
                                belief(climb.hero(), graph.tower().monsters[tile.index]);
            }
            if (gate == graph.boss()) {
                wins.push_back(win);
            } else {
                addWins(graph, next, win, belief, wins);
            }
        }
    }

    static std::vector<Win> winsOf(const GateGraph& graph, const Belief& belief = {}) {
        std::vector<Win> wins;
        addWins(graph, Climb(graph), {}, belief, wins);
        return wins;
    }

    static std::vector<int> affordable(const GateGraph& graph, const Climb& climb) {
        std::vector<int> gates;
        for (int gate = 0; gate < std::ssize(graph.gates()); ++gate) {
            if (climb.isExposed(gate) && climb.canAfford(gate)) {
                gates.push_back(gate);
            }
        }
        return gates;
    }

    /// Opens any door, or else has the cheapest fight, and the boss's last. It may be told which
    /// gates to leave alone.
    static Points greedyHp(const GateGraph& graph, const std::vector<int>& only = {}) {
        for (Climb climb(graph);;) {
            std::vector<int> gates = affordable(graph, climb);
            std::erase_if(gates, [&](int gate) {
                return !only.empty() && std::ranges::count(only, gate) == 0;
            });
            if (gates.empty()) {
                return 0;
            }
            const int cheapest = std::ranges::min(gates, {}, [&](int gate) {
                const bool isDoor = graph.gates()[gate].tile.kind == Tile::Kind::Door;
                return std::tuple(gate == graph.boss(), isDoor ? 0 : *climb.damageAt(gate), gate);
            });
            climb.open(cheapest);
            if (cheapest == graph.boss()) {
                return climb.hero().hp;
            }
        }
    }

    /// Of a perfect planner with a wrong belief, who is lucky wherever he sees a tie.
    static Points believerHp(const GateGraph& graph, const Belief& belief) {
        return std::ranges::max(winsOf(graph, belief), {},
                                [](const Win& win) {
                                    return std::pair(
                                        std::lround(static_cast<double>(win.hp) + win.surprise),
                                        win.hp);
                                })
            .hp;
    }

    static Points hpWithout(std::string_view idea, const GateGraph& graph) {
        if (idea == "gems") {
            return greedyHp(graph, std::ranges::max(winsOf(graph), {}, &Win::hp).gates);
        }
        if (idea == "criticals") {
            // As if every point of attack saved a little.
            return believerHp(graph, [](const Hero& hero, const Foe& foe) {
                const double turns =
                    static_cast<double>(foe.hp) / static_cast<double>(hero.atk - foe.def);
                return (turns - 0.5) * static_cast<double>(foe.atk - hero.def);
            });
        }
        if (idea == "specials") {
            return believerHp(graph, [](const Hero& hero, const Foe& foe) {
                return static_cast<double>(fight(hero, {foe.hp, foe.atk, foe.def})->damage);
            });
        }
        if (idea == "later") {
            Points best = 0;
            for (const Win& win : winsOf(graph)) {
                best = std::ranges::is_sorted(graph.stepsOf(win.gates), {}, floorOf)
                           ? std::max(best, win.hp)
                           : best;
            }
            return best;
        }
        return greedyHp(graph);
    }

    static std::vector<puzzlebox::Level> allLevels() {
        std::vector<puzzlebox::Level> levels;
        for (const Chapter& chapter : game().teacher()->chapters()) {
            std::ranges::copy(chapter.levels, std::back_inserter(levels));
        }
        return levels;
    }

    static const puzzlebox::Level& levelCalled(std::string_view id) {
        return *findLevel(*game().teacher(), id);
    }

    /// Walks to each place, and opens it.
    static Verdict open(Attempt& attempt, const std::vector<int>& places) {
        const auto& session = Playthrough<MagicTower>::of(attempt.session());
        return attempt.play(
            routeText(routeThrough(session.puzzle(), session.state(), places).value()));
    }

    static int stars(const puzzlebox::Level& level, const Attempt& attempt) {
        return starsOf(game().info(), level.stars, attempt.session().summary());
    }

private slots:
    void hintsEarnThreeStars() { checkLevels(game(), 15); }

    void threeStarsAreTheProvenBestAndPar() {
        for (const puzzlebox::Level& level : allLevels()) {
            const Tower tower = must(readTower(level.puzzle));
            Budget budget;
            QVERIFY2(tower.floorCount() <= 2 && tower.parHp == level.stars.three, level.id.c_str());
            QCOMPARE(searchExactly(tower, 0, budget)->hp, tower.parHp);
            const GateGraph graph(tower, startOf(tower), Help::None);
            QCOMPARE(std::ranges::max(winsOf(graph), {}, &Win::hp).hp, tower.parHp);
            QVERIFY(level.stars.two > 0 && level.stars.two < level.stars.three);
        }
    }

    void eachLevelNeedsItsIdea() {
        for (const puzzlebox::Level& level : allLevels()) {
            const Tower tower = must(readTower(level.puzzle));
            const GateGraph graph(tower, startOf(tower), Help::None);
            QVERIFY2(hpWithout(level.idea, graph) <= level.stars.three - 10, level.id.c_str());
            QVERIFY2(greedyHp(graph) < level.stars.three, level.id.c_str());
        }
    }

    void guessingSeldomEarnsThreeStars() {
        const std::vector<puzzlebox::Level> levels = allLevels();
        double total = 0;
        for (const puzzlebox::Level& level : levels) {
            const Tower tower = must(readTower(level.puzzle));
            double chance = 0;
            for (const Win& win : winsOf(GateGraph(tower, startOf(tower), Help::None))) {
                chance += win.hp >= level.stars.three ? win.chance : 0;
            }
            QVERIFY2(chance < 0.34, level.id.c_str());
            total += chance;
        }
        QVERIFY(total < 0.12 * static_cast<double>(levels.size()));
    }

    void theTutorialPointsAndGivesReasons() {
        const puzzlebox::Level& level = levelCalled("first-steps");
        Attempt attempt(game(), level);
        const auto pointedAt = [&] {
            return attempt.examiner().task(attempt.session()).highlight.target;
        };
        QCOMPARE(pointedAt(), cellAt(9, 8));

        const Verdict wrong = open(attempt, {cellAt(2, 6)});
        QCOMPARE(wrong.kind, Verdict::Kind::Wrong);
        QVERIFY(wrong.reason.text().contains("needed for another door"));
        QCOMPARE(wrong.highlight.evidence, std::vector{cellAt(6, 6)});
        QCOMPARE(pointedAt(), cellAt(6, 6));

        QCOMPARE(open(attempt, {cellAt(6, 6), cellAt(6, 4)}).kind, Verdict::Kind::Solved);
        QCOMPARE(stars(level, attempt), 2);
    }

    void theTutorialTurnsDownEveryLoss() {
        Attempt attempt(game(), levelCalled("key-or-fight"));
        QVERIFY(open(attempt, {cellAt(4, 7)})
                    .reason.text()
                    .contains("at most 60 HP, and 100 can be kept"));
    }

    void aLaterLevelTellsItsLossAtTheEnd() {
        const puzzlebox::Level& level = levelCalled("gem-first");
        Attempt attempt(game(), level);
        const Verdict end = open(attempt, {cellAt(6, 6), cellAt(2, 7), cellAt(6, 5), cellAt(6, 3)});
        QCOMPARE(end.kind, Verdict::Kind::Solved);
        QVERIFY2(end.reason.text().contains("(row 7, column 7). A fight too early: it took 40 HP"),
                 qPrintable(end.reason.text()));
        QCOMPARE(stars(level, attempt), 2);
    }

    void dailiesGrowHarder() {
        QCOMPARE(game().dailySettings(3).text(), Settings(game().info().settings).text());
        for (int day = 1; day < 7; ++day) {
            const Params before = Params::from(game().dailySettings(day - 1));
            const Params params = Params::from(game().dailySettings(day));
            QVERIFY(params.floors >= before.floors && params.monsters > before.monsters);
            QVERIFY(params.slack < before.slack && params.luck <= before.luck);
        }

        const auto measure = [](int day) {
            const Tower tower = must(towerFrom(Params::from(game().dailySettings(day))));
            const GateGraph graph(tower, startOf(tower), Help::None);
            Rng rng(1);
            return std::pair(graph.firstWall(), randomBotWins(graph, 200, rng));
        };
        const auto [mondayGates, mondayWins] = measure(0);
        const auto [sundayGates, sundayWins] = measure(6);
        QVERIFY(sundayGates > 2 * mondayGates && sundayWins < mondayWins);
    }
};

} // namespace puzzlebox::tower

TEST_ENTRY(levels_test, puzzlebox::tower::TowerLevelsTest)
#include "levels_test.moc"
