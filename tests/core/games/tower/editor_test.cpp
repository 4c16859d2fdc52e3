#include "core/games/tower/editor/check.h"
#include "core/games/tower/world/tower_json.h"
#include "tests/core/games/tower/towers.h"

namespace puzzlebox::tower {

using namespace testing;

class EditorTest : public QObject {
    Q_OBJECT

    Result<CheckedTower> checked(const TowerDraft& draft) { return check(draft, budget_); }

    static constexpr Tile stone{Tile::Kind::SolidWall};
    Budget budget_;

private slots:
    void aBlankTowerCanBeWon() {
        TowerDraft draft = TowerDraft::blank();
        const Points bare = must(checked(draft)).hp;
        must(draft.paint(cellAt(3, 3), Tile::pickup(Item::BluePotion)));
        const CheckedTower result = must(checked(draft));
        QCOMPARE(result.hp, bare + 250);
        QVERIFY(must(readTower(towerJson(result.tower))) == result.tower);
    }

    void oneUndoTakesBackAStroke() {
        TowerDraft draft = TowerDraft::blank();
        const Tower blank = draft.tower();
        must(draft.paint(cellAt(1, 1), stone));
        const Tower one = draft.tower();
        // This stroke begins on a cell that it does not change.
        must(draft.paint(cellAt(1, 1), stone));
        must(draft.paint(cellAt(2, 1), stone, TowerDraft::Stroke::Continue));
        must(draft.paint(cellAt(3, 1), stone, TowerDraft::Stroke::Continue));
        const Tower three = draft.tower();
        draft.undo();
        QVERIFY(draft.tower() == one);
        draft.redo();
        QVERIFY(draft.tower() == three && !draft.canRedo());
        draft.undo();
        draft.undo();
        QVERIFY(draft.tower() == blank && !draft.canUndo());
        must(draft.erase(cellAt(0, 0)));
        QVERIFY(!draft.canRedo());
    }

    void theCheckSaysWhatIsWrong() {
        TowerDraft draft(playable({{"dn .. 03"}}));
        must(draft.paint(cellAt(2, 1), Tile::monster(2)));
        VERIFY_FAILS_WITH(checked(draft), "No win was found in");
        must(draft.paint(cellAt(2, 1), stone));
        VERIFY_FAILS_WITH(checked(draft), "shut the boss off");
        must(draft.erase(cellAt(3, 1)));
        VERIFY_FAILS_WITH(checked(draft), "The boss is on no floor");
        must(draft.erase(cellAt(1, 1)));
        VERIFY_FAILS_WITH(checked(draft), "Floor 1 needs stairs down");
        Budget stopped;
        stopped.cancel();
        VERIFY_FAILS_WITH(check(TowerDraft::blank(), stopped), "cancelled");
    }

    void aWinMayNeedATunnel() {
        QCOMPARE(must(checked(TowerDraft(sketch({{"pk pk dn ++ ++ 03"}})))).tower.parHp, 10);
    }

    void stairsAndTheBossMoveWhenPainted() {
        TowerDraft draft(sketch({{"dn .. 03 Pr"}}));
        must(draft.paint(cellAt(2, 1), {Tile::Kind::Down}));
        must(draft.paint(cellAt(1, 1), Tile::monster(3)));
        must(draft.move(cellAt(4, 1), cellAt(3, 1)));
        QVERIFY(draft.tower() == sketch({{"03 dn Pr .."}}));
        VERIFY_FAILS_WITH(draft.paint(cellAt(4, 1), {Tile::Kind::Up}), "top floor");
        QVERIFY(!draft.paint(cellCount, stone) && !draft.paint(0, Tile::monster(4)));
        must(draft.paint(cellAt(4, 1), Tile::pickup(Item::Sword1)));
        QCOMPARE(must(checked(draft)).hp, 120);
    }

    void monstersKeepTheirCellsWhenTheListChanges() {
        TowerDraft draft(sketch({{"dn 00 01 03"}}));
        const Monster orc = draft.tower().monsters[1];
        QCOMPARE(must(draft.addMonster(orc)), 3);
        must(draft.removeMonster(0));
        const Tower tower = draft.tower();
        QVERIFY(tower[cellAt(2, 1)] == Tile() && tower.monsters[tower[cellAt(3, 1)].index] == orc);
        QCOMPARE(tower[cellAt(4, 1)], Tile::monster(tower.boss()));
        QVERIFY(!draft.removeMonster(tower.boss()));
        VERIFY_FAILS_WITH(draft.setMonster(0, {{0, 1, 1}}), "“hp”");
        VERIFY_FAILS_WITH(draft.setHero({{0}}), "“hp”");
        QVERIFY(draft.tower() == tower);
        must(draft.setHero({{500, 10, 10}}));
        must(draft.setMonster(0, {{1, 0, 0}}));
        QCOMPARE(must(checked(draft)).hp, 410);
    }

    void floorsComeWithStairsAndKeepTheirAmounts() {
        TowerDraft draft(sketch({{"dn Pr up"}, {"dn Pr .. 03"}}));
        const Points hp = must(checked(draft)).hp;
        for (const int floor : {0, 2, 4}) {
            must(draft.addFloor(floor));
            QCOMPARE(must(checked(draft)).hp, hp);
        }
        for (const int floor : {4, 0, 1}) {
            must(draft.removeFloor(floor));
        }
        QVERIFY(draft.tower() == sketch({{"dn Pr up"}, {"dn Pr .. 03"}}));
        while (draft.addFloor(1)) {
        }
        QCOMPARE(draft.tower().floorCount(), mostFloors);
        QVERIFY(!TowerDraft::blank().removeFloor(0));
    }

    void anUnfinishedDraftRoundTrips() {
        TowerDraft draft(playable({{"dn .. 03"}}));
        draft.setTitle(" 我的\n塔 ");
        must(draft.erase(cellAt(1, 1)));
        must(draft.erase(cellAt(3, 1)));
        must(draft.setZone(0, Zone::Lava));
        const TowerDraft read = must(TowerDraft::fromJson(draft.toJson()));
        QVERIFY(read.tower() == draft.tower() && read.title() == "我的 塔");
        VERIFY_FAILS_WITH(TowerDraft::fromJson(sketchJson({{"dn 04"}})), "monster 4");
        VERIFY_FAILS_WITH(TowerDraft::fromJson(sketchJson({})), "at least one floor");
    }
};

} // namespace puzzlebox::tower

TEST_ENTRY(editor_test, puzzlebox::tower::EditorTest)
#include "editor_test.moc"
