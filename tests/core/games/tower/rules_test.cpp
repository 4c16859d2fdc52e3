#include "core/games/tower/world/tower_json.h"
#include "core/games/tower/world/walk.h"
#include "core/games/tower/world/wording.h"
#include "tests/core/games/tower/towers.h"

#include <QJsonArray>

namespace puzzlebox::tower {

using namespace testing;

class TowerRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aGateFallsBeforeTheHeroMoves() {
        const Tower tower = sketch({{"dn Ky Dy 00 Gr 03"}});
        const State opened = must(stateAfter(tower, "R R"));
        QCOMPARE(opened.place, cellAt(2, 1));
        QCOMPARE(opened.hero.bag[Item::YellowKey], 0);
        QCOMPARE(must(stateAfter(tower, "R R R R")).hero.hp, 80);
        const State end = must(stateAfter(tower, "R R R R R R R"));
        QVERIFY(end.won);
        QCOMPARE(end.hero.hp, 20);
        VERIFY_FAILS_WITH(after(tower, end, Move::step(Direction::Left)), "already");
    }

    void aRefusalSaysWhy() {
        const Tower tower = sketch({{"Db dn 02", "01 .. 00", "00 03"}});
        VERIFY_FAILS_WITH(stateAfter(tower, "L"), "Blue key");
        VERIFY_FAILS_WITH(stateAfter(tower, "R"), "its defence is 50, and your attack only 10");
        VERIFY_FAILS_WITH(stateAfter(tower, "U"), "wall");
        VERIFY_FAILS_WITH(stateAfter(tower, "D L D"), "costs 90 HP, and you have 40");
        VERIFY_FAILS_WITH(stateAfter(tower, "F2"), "not been to floor 2");
        VERIFY_FAILS_WITH(stateAfter(tower, "PU"), "Pickaxe");
        VERIFY_FAILS_WITH(stateAfter(tower, "C"), "flyer");
    }

    void aFightThatLeavesNothingIsRefused() {
        Tower tower = sketch({{"dn 03"}});
        tower.hero.hp = 90;
        QVERIFY(!stateAfter(tower, "R"));
        tower.hero.hp = 91;
        QCOMPARE(must(stateAfter(tower, "R")).hero.hp, 1);
    }

    void experienceBringsALevel() {
        const Tower tower = sketch({{"00 dn 00", "## 03"}});
        QCOMPARE(must(stateAfter(tower, "L")).hero.def, 10);
        QCOMPARE(must(stateAfter(tower, "L R")).hero.def, 15);
    }

    void stairsAndTheTeleporterLandOnStairs() {
        const Tower tower = sketch({{"dn Pr up"}, {"03 Pr dn"}});
        const auto placeAfter = [&](const char* moves) {
            return must(stateAfter(tower, moves)).place;
        };
        QCOMPARE(placeAfter("R R"), tower.stairsDown(1));
        QCOMPARE(placeAfter("R R L R"), tower.stairsUp(0));
        QCOMPARE(placeAfter("R R F1"), tower.stairsUp(0));
        QCOMPARE(placeAfter("R R F1 F1"), tower.stairsDown(0));
        QCOMPARE(placeAfter("R R F1 F2"), tower.stairsDown(1));
        // Each floor has its own tier of potion.
        QCOMPARE(must(stateAfter(tower, "R R L")).hero.hp, 100 + 50 + 70);
    }

    void toolsWorkOnce() {
        Tower tower = sketch({{"dn pk fl 03", "++ ++"}});
        QCOMPARE(must(stateAfter(tower, "R PD D")).place, cellAt(2, 2));
        VERIFY_FAILS_WITH(stateAfter(tower, "R PU"), "no wall there");
        VERIFY_FAILS_WITH(stateAfter(tower, "R PD L PD"), "have none");
        VERIFY_FAILS_WITH(stateAfter(tower, "R R C"), "empty cell");
        tower[cellAt(9, 11)] = {};
        QCOMPARE(must(stateAfter(tower, "R R C")).place, cellAt(9, 11));
        VERIFY_FAILS_WITH(stateAfter(tower, "R R C C"), "have none");
    }

    void aWalkGoesRoundGatesAndStairs() {
        const Tower tower = sketch({{"dn 00 .. 01 Gr", ".. up ..", ".. .. .."}, {"dn 03"}});
        const auto way = [&](int x, int y) {
            return toQString(routeText(wayTo(tower, startOf(tower), cellAt(x, y)).value()));
        };
        QCOMPARE(way(3, 1), "D D R R U U");
        QCOMPARE(way(4, 1), "D D R R U U");
        QCOMPARE(way(2, 2), "D R");
        QVERIFY(!wayTo(tower, startOf(tower), cellAt(5, 1)));
    }

    void aSweepGetsPastStairsInACorridor() {
        const Tower tower = sketch({{"dn up Gr"}, {"dn Pr 03"}});
        const State swept = must(after(tower, startOf(tower), sweep(tower, startOf(tower))));
        QCOMPARE(Stats(swept.hero), (Stats{170, 12, 10}));
    }

    void movesAreReadAsTheyAreTyped() {
        QCOMPARE(routeText(must(parseRoute("u, Ｄ f12 pl\nc"))), "U D F12 PL C");
        for (const char* wrong : {"F0", "F22", "F", "P", "UU"}) {
            VERIFY_FAILS_WITH(parseRoute(std::string("R ") + wrong), "Move 2");
        }
    }

    void aTowerWithoutParGetsOne() {
        QCOMPARE(must(MagicTower::fromJson(sketchJson({{"Gr 00 dn 03", "## ## 01"}}))).parHp, 20);
        VERIFY_FAILS_WITH(MagicTower::fromJson(sketchJson({{"dn 02 03"}})), "No win was found");
        VERIFY_FAILS_WITH(MagicTower::fromJson(sketchJson({{"dn ## 03"}})), "No win was found");
    }

    void aBrokenTowerIsRefused() {
        VERIFY_FAILS_WITH(readTower(sketchJson({{"dn ?? 03"}})), "In floors[0]: Row 2, column 3");
        VERIFY_FAILS_WITH(readTower(sketchJson({{"dn 03"}, {"dn"}})), "Floor 1 needs");
        VERIFY_FAILS_WITH(readTower(sketchJson({{"dn 03 03"}})), "exactly one place");
        VERIFY_FAILS_WITH(readTower(sketchJson({{"dn 03 04"}})), "monster 4");
        VERIFY_FAILS_WITH(readTower(sketchJson({{"dn 03 S1"}})), "sword1");
    }

    void aParThatNoLongerWinsIsSearchedAgain() {
        QJsonObject object = sketchJson({{"dn .. 03"}});
        for (const char* stale : {"R", "R U"}) {
            object["par"] = stale;
            QCOMPARE(routeText(must(MagicTower::fromJson(object)).par), "R R");
        }
        object["par"] = "R X";
        VERIFY_FAILS_WITH(readTower(object), "In par: Move 2");
        object["par"] = "R R";
        object["par_hp"] = 9999;
        QCOMPARE(must(readTower(object)).parHp, 10);
    }

    void notesKeepNamesAndBookmarks() {
        const Tower tower = sketch({{"dn 03"}});
        const Notes::Guise guise{{Species::Bat, Rank::King}, "老 Tom: 100%"};
        Notes notes;
        QVERIFY(!toQString(Notes::disguising(1, guise)).contains(' '));
        must(notes.add(tower, Notes::disguising(1, guise)));
        QCOMPARE(nameOf(notes.appliedTo(tower).monsters[1]).text(), "老 Tom: 100%");
        must(notes.add(tower, Notes::disguising(1, {guise.look})));
        QCOMPARE(nameOf(notes.appliedTo(tower).monsters[1]).text(), "Bat King");
        QVERIFY(!notes.add(tower, Notes::disguising(4, guise)));
        VERIFY_FAILS_WITH(notes.add(tower, Notes::disguising(1, {.name = std::string(25, 'x')})),
                          "too long");

        for (int frame = 0; frame < Notes::mostBookmarks; ++frame) {
            must(notes.add(tower, Notes::marking(frame)));
        }
        VERIFY_FAILS_WITH(notes.add(tower, Notes::marking(50)), "Remove one");
        must(notes.add(tower, Notes::unmarking(3)));
        QVERIFY(!notes.bookmarks.contains(3));
    }
};

} // namespace puzzlebox::tower

TEST_ENTRY(rules_test, puzzlebox::tower::TowerRulesTest)
#include "rules_test.moc"
