#include "core/formats/json.h"
#include "core/games/tower/game.h"
#include "core/games/tower/generator/params_json.h"
#include "tests/core/games/tower/towers.h"

namespace puzzlebox::tower {

using namespace testing;

class ParamsTest : public QObject {
    Q_OBJECT

private slots:
    void aFileRoundTrips() {
        Params params = paramsOf("hard");
        params.growth = 29;
        params.bossDoors = 0;
        params.templates.push_back(
            {100, 50, 0, Specials(), Look{Species::Crab, Rank::Elite}, "蟹"});
        params.gems[0].push_back({{.hp = 1, .atk = 4}});
        QVERIFY(must(paramsFrom(json::compact(paramsJson(params)))) == params);
        QVERIFY(must(paramsFrom("{}")) == paramsOf("short"));
    }

    void theTowerFollowsTheFile() {
        const Tower tower = must(towerFrom(R"({
            "mapCount": 2, "enemyCount": 3, "growthRate": 1.2, "startLoc": [3, 4], "bossDoors": false,
            "enemyTemplates": {"hp": 300, "atk": 100, "def": 20, "special": ["magic"], "name": "Imp"},
            "initState": {"atk": [30, 6], "mdef": [7, 0]},
            "items": {"key": [{"value": 60, "key": ["a", 0, 0]}], "fly": {"value": 0}, "equips": [],
                      "potion": [{"value": [{"field": "hp", "value": 50}], "image": ["a", 0, 0]}],
                      "redJewel": [{"value": [{"field": "atk", "value": 3}]}]}})"));
        QCOMPARE(tower.floorCount(), 3);
        QCOMPARE(tower.boss(), 3);
        QCOMPARE(tower.stairsDown(0), cellAt(3, 4));
        QCOMPARE(tower.monsters[0].name, "Imp");
        QVERIFY(tower.monsters[2].specials.has(Special::Magic) && tower.monsters[2].name.empty());
        QCOMPARE(tower.expected[1], (Stats{60, 36, 14, 7}));
        QCOMPARE(tower.gain(Item::RedGem, 0).atk, 3);
        for (const Floor& floor : tower.floors) {
            for (const Tile absent : {Tile::door(Item::BlueKey), Tile::pickup(Item::Flyer),
                                      Tile::pickup(Item::GreenGem), Tile::pickup(Item::BluePotion),
                                      Tile::pickup(Item::Sword1)}) {
                QVERIFY(!floor.find(absent));
            }
        }
        QVERIFY(!tower.floors.back().find(Tile::door(Item::GreenKey)));
    }

    void namesMayBeInEitherCase() {
        const auto withNames = [](const QByteArray& names) {
            return must(paramsFrom(R"({"enemyTemplates": [{"hp": 100, "atk": 100, "def": 9, )" +
                                   names + "}]}"));
        };
        QVERIFY(withNames(R"("Specials": ["Magic"], "SPRITE": " Bat_King")") ==
                withNames(R"("specials": ["magic"], "sprite": "bat_king")"));
        QVERIFY(withNames(R"("special": [1, 4])") ==
                withNames(R"("specials": ["first_strike", "double_hit"])"));
    }

    void theOriginalsFilesAreAdaptedWithWarnings() {
        QJsonObject file = must(json::parse(R"({"startLoc": [0, 12], "ability": {"mdef": 0.4},
        "enemyTemplates": [{"hp": 61.4, "atk": 33.75, "def": 6, "special": 0}]})"))
                               .toObject();
        const Params params = must(paramsFrom(json::compact(file)));
        QVERIFY(params.startX == 1 && params.startY == 11 && params.mdefValue == 1);
        QVERIFY(params.templates == (std::vector<MonsterTemplate>{{61, 34, 6, Specials()}}));
        const QString warnings = Message::joined(game().embedder()(file, {})).text();
        QVERIFY(warnings.contains("enemyTemplates[0].hp, ability.mdef") &&
                warnings.contains("at [1, 11]"));
        QVERIFY(game().embedder()(file, {}).empty());
        VERIFY_FAILS_WITH(paramsFrom(R"({"startLoc": [5, 13]})"), "from 1 to 11");
    }

    void theOriginalsFilesGiveTowers() {
        for (const char* name :
             {"outside/tower-params.json", "outside/tower-params-fraction.json"}) {
            const QString path = sharedDataPath(name);
            SKIP_WITHOUT(path);
            QVERIFY(towerFrom(contentsOf(path)));
        }
    }

    void aFileSetsNoBest() {
        Budget budget;
        const Record record =
            must(game().generate({{"mapCount", 1}}, paramsOf("short").settings(), Seed(1), budget));
        QCOMPARE(record.origin, Origin::Pasted);
        QVERIFY(record.settings.starts_with("floors=1 "));
    }

    void aMistakeIsNamed() {
        VERIFY_FAILS_WITH(paramsFrom(R"({"mapcount": 3})"), "no parameter “mapcount”");
        VERIFY_FAILS_WITH(paramsFrom(R"({"items": {"potions": []}})"), "no parameter “potions”");
        VERIFY_FAILS_WITH(paramsFrom(R"({"mapCount": 21})"), "from 1 to 20");
        VERIFY_FAILS_WITH(paramsFrom(R"({"growthRate": 8})"), "factor");
        VERIFY_FAILS_WITH(paramsFrom(R"({"initState": {"atk": 10}})"),
                          "“initState.atk” must be a list");
        VERIFY_FAILS_WITH(paramsFrom(R"({"enemyTemplates": [{"hp": 100, "atk": 100, "def": 99}]})"),
                          "In enemyTemplates[0]: “def”");
        VERIFY_FAILS_WITH(
            paramsFrom(R"({"items": {"potion": [{"value": [{"field": "mana", "value": 1}]}]}})"),
            "“mana”");
    }

    void parametersThatAdmitNoTowerSayWhatToChange() {
        VERIFY_FAILS_WITH(towerFrom(R"({"enemyTemplates": []})"), "enemyTemplates");
        VERIFY_FAILS_WITH(towerFrom(R"({"items": {"potion": []}})"), "items.potion");
        VERIFY_FAILS_WITH(towerFrom(R"({"items": {"blueJewel": []}})"), "initState.def.1");
        VERIFY_FAILS_WITH(towerFrom(R"({"initState": {"atk": [10, 900]}})"),
                          "Lower “Attack per floor”");
        VERIFY_FAILS_WITH(
            towerFrom(R"({"mapCount": 20, "growthRate": 1.5, "initState": {"atk": [10, 1000]}})"),
            "growthRate");
    }
};

} // namespace puzzlebox::tower

TEST_ENTRY(params_test, puzzlebox::tower::ParamsTest)
#include "params_test.moc"
