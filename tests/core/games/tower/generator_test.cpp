#include "core/games/tower/generator/generator.h"
#include "core/games/tower/generator/stages.h"
#include "core/games/tower/search/bots.h"
#include "core/games/tower/search/planner.h"
#include "core/games/tower/world/tower_json.h"
#include "tests/core/games/tower/towers.h"

#include <set>

namespace puzzlebox::tower {

using namespace testing;

class GeneratorTest : public QObject {
    Q_OBJECT

    /// The cells that can be reached from the stairs through any gate, without entering `closed`.
    static std::set<int> reachable(const Floor& floor, const std::vector<int>& closed) {
        std::set<int> seen;
        for (std::vector open{floor.find({Tile::Kind::Down}).value()}; !open.empty();) {
            const int cell = open.back();
            open.pop_back();
            if (!floor.tiles[cell].isWall() && std::ranges::count(closed, cell) == 0 &&
                seen.insert(cell).second) {
                open.insert(open.end(), {cell - 1, cell + 1, cell - side, cell + side});
            }
        }
        return seen;
    }

    /// Worked out from the tiles alone.
    static RoomType typeByTiles(const Floor& floor, const Room& room) {
        const auto holds = [&](Tile::Kind kind) {
            return std::ranges::count(room.cells, *floor.find({kind})) > 0;
        };
        if (holds(Tile::Kind::Down) || holds(Tile::Kind::Up)) {
            return holds(Tile::Kind::Down) ? RoomType::Source : RoomType::Terminal;
        }
        const std::set<int> all = reachable(floor, {});
        const std::set<int> around = reachable(floor, room.cells);
        if (!all.contains(room.cells.front())) {
            return RoomType::Isolate;
        }
        if (!around.contains(*floor.find({Tile::Kind::Up}))) {
            return RoomType::CutOfMain;
        }
        for (const Room& other : floor.rooms) {
            if (&other != &room && all.contains(other.cells.front()) &&
                !around.contains(other.cells.front())) {
                return RoomType::Cut;
            }
        }
        return room.entries.size() == 1 && room.entries.front().gaps.size() == 1 ? RoomType::Leaf
                                                                                 : RoomType::Normal;
    }

    std::vector<Tower> towers_;

private slots:
    void initTestCase() {
        for (const Preset& preset : settingsTable().presets) {
            towers_.push_back(must(towerFrom(paramsOf(preset.key), towers_.size() + 1)));
        }
    }

    void parWinsWithoutHelp() {
        for (const Tower& tower : towers_) {
            const State end = must(after(tower, startOf(tower), tower.par));
            QVERIFY(end.won);
            QCOMPARE(end.hero.hp, tower.parHp);
            const std::vector<int> gates = decisionsOf(tower, startOf(tower), tower.par);
            for (const int place : gates) {
                QVERIFY(tower[place].isGate() && tower[place] != Tile::door(Item::GreenKey));
            }
            const RouteShape shape = shapeOf(tower, gates);
            QVERIFY(shape.returns > 0 && shape.shut > 0);
            QVERIFY(must(readTower(towerJson(tower))) == tower);
        }
    }

    void helpBeatsPar() {
        const Tower& tower = towers_.front();
        Budget budget;
        const std::array par{decisionsOf(tower, startOf(tower), tower.par)};
        QVERIFY(findPlan(tower, startOf(tower), Help::Tools, par, {5, 1'000'000}, budget).hp >
                tower.parHp);
    }

    void botsLoseUnlessTheyAreGivenHp() {
        Tower tower = towers_.back();
        Rng rng(7);
        QVERIFY(randomBotWins({tower, startOf(tower), Help::GreenKeys}, 100, rng) <= 1);
        tower.hero.hp = largestAttribute;
        tower.hero.bag.counts.fill(99);
        const GateGraph generous(tower, startOf(tower), Help::GreenKeys);
        QCOMPARE(randomBotWins(generous, 20, rng), 20);
        QVERIFY(cheapestFirstWins(generous, {}));
    }

    void everyMonsterCostsAboutAPotion() {
        Rng rng(1);
        for (int round = 0; round < 3000; ++round) {
            MonsterTemplate build;
            Stats hero;
            Specials specials;
            build.hp = rng.between(10, MonsterTemplate::largestRate);
            build.atk = rng.between(10, MonsterTemplate::largestRate);
            build.def = rng.between(0, MonsterTemplate::largestDefence);
            for (std::size_t index = 0; index < attributes.size(); ++index) {
                hero.*attributes[index].field =
                    rng.between(index == 0 ? 10 : 1, round % 2 == 0 ? 30 : 5000);
                if (rng.chance(40)) {
                    specials.add(allSpecials[index]);
                }
            }
            const Foe foe = tuneMonster(build, specials, hero, 4, rng);
            QVERIFY2(5 * std::abs(fight(hero, foe).value().damage - hero.hp) <= hero.hp,
                     qPrintable(QString::number(round)));
            QVERIFY(criticalAttack(hero, foe).value_or(0) <= 4);
        }
        const Tower& tower = towers_.back();
        for (const Monster& monster : std::span(tower.monsters).first(tower.boss())) {
            const Points potion = tower.gain(Item::RedPotion, monster.stage).hp;
            QVERIFY(5 * std::abs(fight(tower.expected[monster.stage], monster)->damage - potion) <=
                    potion);
        }
    }

    void roomsAreWhatTheirTilesSay() {
        std::set<RoomType> roomTypes;
        std::set<EntryType> entryTypes;
        for (const Tower& tower : towers_) {
            for (const Floor& floor : tower.floors) {
                for (const Room& room : floor.rooms) {
                    QCOMPARE(room.type, typeByTiles(floor, room));
                    roomTypes.insert(room.type);
                    std::ranges::transform(
                        room.entries, std::inserter(entryTypes, entryTypes.end()), &Entry::type);
                }
            }
        }
        QCOMPARE(roomTypes.size(), roomTypeNames.all.size());
        QCOMPARE(entryTypes.size(), entryTypeNames.all.size());
    }

    void specialRoomsMeetTheirConditions() {
        const Tower& tower = towers_.back();
        std::array<int, 3> counts{};
        for (int floor = 0; floor < tower.floorCount(); ++floor) {
            for (const Room& room : tower.floors[floor].rooms) {
                ++counts[std::to_underlying(room.role)];
                if (room.role == RoomRole::Equipment) {
                    QVERIFY(floor <= room.stage && room.cells.size() >= 2);
                    QVERIFY(room.type == RoomType::Normal || room.type == RoomType::Leaf);
                } else if (room.role == RoomRole::Control) {
                    QVERIFY(room.type == RoomType::Leaf && room.cells.size() >= 3 &&
                            room.cells.size() <= 4);
                    QCOMPARE(tower[placeAt(floor, room.entries.front().gaps.front())],
                             Tile::door(Item::GreenKey));
                }
            }
        }
        QCOMPARE(counts[1], 4);
        QCOMPARE(counts[2], 3);
    }

    void stairsLineUpAndTheBossFloorIsMirrored() {
        for (const Tower& tower : towers_) {
            for (int floor = 1; floor < tower.floorCount(); ++floor) {
                QCOMPARE(cellOf(tower.stairsDown(floor)), cellOf(tower.stairsUp(floor - 1)));
            }
            const auto& tiles = tower.floors.back().tiles;
            for (int cell = 0; cell < cellCount; ++cell) {
                QCOMPARE(tiles[cell], tiles[cellAt(side - 1 - columnOf(cell), rowOf(cell))]);
            }
            QCOMPARE(std::ranges::count(tiles, Tile::door(Item::GreenKey)), 2);
        }
    }

    void monstersBelongToTheirZones() {
        for (const Tower& tower : towers_) {
            std::set<Zone> zones;
            for (const Monster& monster : tower.monsters) {
                const Zone zone = tower.floors[monster.stage].zone;
                zones.insert(zone);
                QVERIFY(std::ranges::count(nativesOf(zone), monster.look.species) == 1 ||
                        monster.look == (Look{Species::Dragon, Rank::King}));
            }
            QCOMPARE(zones.size(), tower.floorCount() / 2);
        }
    }

    void bossesDiffer() {
        std::set<Species> kinds;
        std::set<int> cells;
        std::set<Zone> zones;
        for (std::uint64_t seed = 1; seed <= 24; ++seed) {
            const Tower tower = must(towerFrom(R"({"mapCount": 1})", seed));
            const Floor& top = tower.floors.back();
            kinds.insert(tower.monsters.back().look.species);
            cells.insert(top.find(Tile::monster(tower.boss())).value());
            zones.insert(top.zone);
            QCOMPARE(std::ranges::count(top.tiles, Tile::door(Item::GreenKey)), 2);
            QCOMPARE(top.tiles[tower.exit.value()], Tile());
        }
        QVERIFY(kinds.size() >= 8 && cells.size() >= 3 && zones.size() == allZones.size());
    }

    void stopsWhenCancelled() {
        Rng rng(1);
        Budget budget;
        budget.cancel();
        VERIFY_FAILS_WITH(generateTower(paramsOf("hard"), rng, budget), "cancelled");
        QVERIFY(budget.spent() < 10);
    }
};

} // namespace puzzlebox::tower

TEST_ENTRY(generator_test, puzzlebox::tower::GeneratorTest)
#include "generator_test.moc"
