#include "core/formats/json.h"
#include "core/games/tower/generator/params_json.h"
#include "core/games/tower/mota/export.h"
#include "core/games/tower/world/tower_json.h"
#include "tests/core/games/tower/towers.h"

namespace puzzlebox::tower {

using namespace testing;

/// The hero's start, and the monsters' numbers and floors.
class AuthorTest : public QObject {
    Q_OBJECT

private slots:
    void aSetStartIsKeptAndParStillWins() {
        for (const int hp : {150, 400, 2000}) {
            for (std::uint64_t seed = 1; seed <= 4; ++seed) {
                Params params = must(paramsFrom(
                    R"({"initStatus": {"yellowKey": 0, "blueKey": 2, "pickaxe": 1, "atk": 14}})"));
                params.startHp = hp;
                const Tower tower = must(towerFrom(params, seed));
                QCOMPARE(Stats(tower.hero), (Stats{hp, 14, 10}));
                QVERIFY(tower.hero.bag == (Bag{{0, 2, 0, 0, 1, 0}}));
                QVERIFY(must(after(tower, startOf(tower), tower.par)).won);
            }
        }
    }

    void aStartIsAListOrAnObject() {
        const Params params = must(paramsFrom(
            R"({"initStatus": [{"field": "HP", "value": 900}, {"field": "red_key", "value": 3}]})"));
        QVERIFY(params.startHp == 900 && params.startCount(Item::RedKey) == 3);
        QCOMPARE(params.startCount(Item::YellowKey), 1);
        QVERIFY(params == must(paramsFrom(R"({"initStatus": {"hp": 900, "redKey": 3}})")));
        QVERIFY(params == must(paramsFrom(json::compact(paramsJson(params)))));
    }

    void aStartThatAdmitsNoTowerIsNamed() {
        VERIFY_FAILS_WITH(
            towerFrom(
                R"({"mapCount": 1, "pointBase": 1, "initStatus": {"hp": 1}, "items": {"key": []}})"),
            "from 1 HP. Raise “Initial HP” (initStatus)");
        VERIFY_FAILS_WITH(
            towerFrom(
                R"({"slack": 200, "luck": 0, "initState": {"atk": [10, 0]}, "initStatus": {"hp": 1000000, "yellowKey": 99, "blueKey": 99, "redKey": 99}})"),
            "less HP or fewer keys (initStatus)");
        VERIFY_FAILS_WITH(paramsFrom(R"({"initStatus": {"hp": 0}})"), "In initStatus: “hp”");
        VERIFY_FAILS_WITH(paramsFrom(R"({"initStatus": {"mana": 1}})"), "“mana”");
        VERIFY_FAILS_WITH(paramsFrom(R"({"initStatus": 600})"), "“initStatus” must be a list");
        VERIFY_FAILS_WITH(paramsFrom(R"({"initStatus": {"atk": 5}, "initState": {"atk": [6, 4]}})"),
                          "“atk” is 5 here, but 6");
    }

    void monstersAreTunedForTheirOwnFloors() {
        const Tower tower = must(
            towerFrom(R"({"mapCount": 7, "luck": 100, "enemyFloors": [1, 2, 2, 3, 4, 5, 7]})"));
        std::vector<int> floors;
        for (const Monster& monster : std::span(tower.monsters).first(tower.boss())) {
            floors.push_back(monster.stage + 1);
            const Stats& hero = tower.expected[monster.stage];
            QVERIFY(5 * std::abs(fight(hero, monster)->damage - hero.hp) <= hero.hp);
        }
        QVERIFY(floors == (std::vector{1, 2, 2, 3, 4, 5, 7}));
    }

    void floorsMayComeInAnyOrder() {
        const Tower tower = must(towerFrom(R"({"luck": 100, "enemyFloors": [3, 1]})"));
        QVERIFY(tower.floors[0].find(Tile::monster(1)));
        QVERIFY(tower.floors[2].find(Tile::monster(0)));
    }

    void anExportUsesTheListedNumbers() {
        const Params params = must(paramsFrom(R"({"mapCount": 1, "enemies": [235, null, 208]})"));
        QVERIFY(params == must(paramsFrom(json::compact(paramsJson(params)))));
        Tower tower = must(readTower(towerJson(must(towerFrom(params)))));
        QCOMPARE(tower.boss(), 3);
        QCOMPARE(tower.monsters[0].look.species, Species::Bat);
        const MotaProject project = must(motaProject(tower));
        QVERIFY(project["project/enemys.js"].contains("poisonBat"));
        const QByteArray text = project["project/floors/F1.js"];
        const QJsonValue floor = must(json::parse(text.mid(text.indexOf('\n'))));
        // The boss would have taken 208 himself.
        for (const auto& [row, id] : {std::pair(0, 235), {2, 208}}) {
            const int cell = tower.floors[0].find(Tile::monster(row)).value();
            QCOMPARE(floor["map"][rowOf(cell)][columnOf(cell)].toInt(), id);
        }

        tower.monsters.resize(25);
        QVERIFY(motaProject(tower));
        tower.monsters[1].motaId = 235;
        VERIFY_FAILS_WITH(motaProject(tower), "“mota_id” 235");
    }

    void aMistakeInTheListsIsNamed() {
        VERIFY_FAILS_WITH(paramsFrom(R"({"enemies": [201, 7]})"), "“enemies[1]” must be");
        VERIFY_FAILS_WITH(paramsFrom(R"({"enemies": [268]})"), "no monster of that number");
        VERIFY_FAILS_WITH(paramsFrom(R"({"enemyCount": 3, "enemies": [201]})"),
                          "“enemies” lists 1");
        VERIFY_FAILS_WITH(paramsFrom(R"({"enemies": [201, 202], "enemyFloors": [1]})"),
                          "“enemyFloors” lists 1");
        VERIFY_FAILS_WITH(towerFrom(R"({"enemies": [201, 201]})"), "number 201 (enemies)");
        VERIFY_FAILS_WITH(towerFrom(R"({"enemyFloors": [1, 4]})"), "Monster 2 is for floor 4");
        VERIFY_FAILS_WITH(towerFrom(R"({"enemyFloors": [2, 3]})"), "for floor 1");
    }
};

} // namespace puzzlebox::tower

TEST_ENTRY(author_test, puzzlebox::tower::AuthorTest)
#include "author_test.moc"
