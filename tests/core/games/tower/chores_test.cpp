
#include "core/games/tower/world/approach.h"
#include "core/games/tower/world/gems.h"
#include "core/games/tower/world/walk.h"
#include "tests/core/games/tower/towers.h"

namespace puzzlebox::tower {

using namespace testing;

class ChoresTest : public QObject {
    Q_OBJECT

    /// Monster 00 costs this hero nothing.
    static Tower armoured(const std::vector<QStringList>& floors) {
        Tower tower = sketch(floors);
        tower.hero.def = 20;
        return tower;
    }

    static State afterChores(const Tower& tower, const State& state, Chores chores = {}) {
        return must(after(tower, state, choresFrom(tower, state, chores)));
    }

private slots:
    void choresTakeAllThatIsFreeOnEveryFloor() {
        const Tower tower = armoured({{"dn Ky 00 Pr up", "Dy ## ## 01"}, {"dn 00 Gr 03"}});
        const State end = afterChores(tower, startOf(tower));
        QCOMPARE(Stats(end.hero), (Stats{150, 12, 25}));
        QCOMPARE(end.hero.bag[Item::YellowKey], 1);
        QVERIFY(!end.cleared.contains(cellAt(4, 2)) && choresFrom(tower, end).empty());
    }

    void eachChoreCanBeSwitchedOff() {
        const Tower tower = armoured({{"Pr dn 00 Pr 00", "## 03"}});
        const State start = startOf(tower);
        QVERIFY(choresFrom(tower, start, {false, false}).empty());
        const State items = afterChores(tower, start, {.monsters = false});
        QVERIFY(items.hero.hp == 150 && items.hero.exp == 0);
        const State monsters = afterChores(tower, start, {.items = false});
        QVERIFY(monsters.hero.hp == 100 && monsters.hero.exp == 1);
    }

    void choresNeverFightTheBoss() {
        Tower tower = sketch({{"dn 03"}});
        tower.hero.def = 99;
        QVERIFY(choresFrom(tower, startOf(tower)).empty());
    }

    void choresKeepAHeroWhereHeHasFlown() {
        QStringList rows(11);
        rows[0] = "dn fl Pr 03";
        rows[10] = "## ## ## ## ## ## Gr 01 Pr ..";
        const Tower tower = sketch({rows});
        const State end = afterChores(tower, must(stateAfter(tower, "R C")));
        QVERIFY(isStranded(tower, end));
        QCOMPARE(end.hero.hp, 150);
    }

    void choresMakeNoPlanWorse() {
        const Tower tower = must(towerFrom(paramsOf("short"), 2));
        State state = afterChores(tower, startOf(tower));
        for (const int step : decisionsOf(tower, startOf(tower), tower.par)) {
            if (const std::optional<Approach> approach = approachTo(tower, state, step)) {
                QVERIFY(!isStuck(tower, state));
                state = afterChores(tower, must(after(tower, state, approach->moves)));
            }
        }
        QVERIFY(state.won && state.hero.hp >= tower.parHp);
    }

    void anApproachTellsTheWayThePriceAndThePrize() {
        const Tower tower = sketch({{"up dn Dy Gr Ky 00 Pr", "## 01"}, {"dn 03"}});
        const State upstairs = must(stateAfter(tower, "L"));
        const Approach door = approachTo(tower, upstairs, cellAt(3, 1)).value();
        QCOMPARE(routeText(door.moves), "F1 R R");
        QCOMPARE(door.path.back(), cellAt(2, 1));
        QVERIFY(door.spends == Item::YellowKey && door.refusal.text().contains("Yellow key"));
        QVERIFY(door.beyond.gain.atk == 2 && door.beyond.carried[Item::YellowKey] == 1);
        QCOMPARE(door.beyond.gates, std::vector{cellAt(6, 1)});
        const Approach monster = approachTo(tower, upstairs, cellAt(2, 2)).value();
        QVERIFY(monster.damage == 60 && monster.refusal.isEmpty() && monster.beyond.places.empty());
        QVERIFY(!approachTo(tower, upstairs, cellAt(6, 1)) &&
                !approachTo(tower, upstairs, cellAt(2, 1)));
    }

    void toolsHaveApproachesToo() {
        QStringList rows(11);
        rows[0] = "dn pk fl ++ up";
        rows[10] = "## ## ## ## ## ## ## Pr ..";
        const Tower tower = sketch({rows, {"dn 03"}});
        const Approach wall = approachTo(tower, startOf(tower), cellAt(4, 1)).value();
        QCOMPARE(routeText(wall.moves), "R R PR");
        QVERIFY(wall.refusal.isEmpty() && wall.beyond.newFloor);
        const Approach flight = flightTo(tower, startOf(tower), cellAt(9, 11)).value();
        QCOMPARE(routeText(flight.moves), "R R C");
        QCOMPARE(flight.beyond.gain.hp, 50);
    }

    void aHeroIsStuckOnlyWhenNothingOpens() {
        const auto stuck = [](const QStringList& rows) {
            const Tower tower = sketch({rows});
            return isStuck(tower, startOf(tower));
        };
        QVERIFY(stuck({"++ dn Dy 03", "## 02"}));
        QVERIFY(!stuck({"Ky dn Dy 03"}) && !stuck({"++ dn pk Dy 03"}) && stuck({"fl dn Dy 03"}));
        QStringList rows(11);
        rows[0] = "fl dn Dy 03";
        rows[10] = QString("## ").repeated(10) + "..";
        QVERIFY(!stuck(rows));
    }

    void theNextGemHasAPrice() {
        const Tower tower = sketch({{"dn Gr 03"}});
        const std::vector<GemEffect> effects =
            nextGemEffects(tower, startOf(tower), tower.monsters.back());
        QVERIFY(effects.size() == 1 && effects[0].saved == 30 && effects[0].damage == 60);
        QVERIFY(nextGemEffects(tower, must(stateAfter(tower, "R")), tower.monsters.back()).empty());
        Foe solid{5, 20, 11};
        solid.specials.add(Special::Solid);
        const GemEffect opens = nextGemEffects(tower, startOf(tower), solid).at(0);
        QVERIFY(attackToHurt(solid) == 12 && !opens.saved && opens.damage == 40);
    }
};

} // namespace puzzlebox::tower

TEST_ENTRY(chores_test, puzzlebox::tower::ChoresTest)
#include "chores_test.moc"
