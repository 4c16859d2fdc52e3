#pragma once

#include "core/base/budget.h"
#include "core/games/tower/generator/draft.h"

/// The stages of the generator, in the order in which they run. Each is defined in the file that
/// its comment names. One that fails says which parameter to change.
namespace puzzlebox::tower {

/// forecast.cpp: the items' amounts, the stages of equipment and levels, and from those the hero
/// who is expected at each stage.
void forecast(Draft& draft);

/// zones.cpp: a zone for every two floors or more, and the kind of boss who rules the last.
void chooseZones(Draft& draft);

/// monsters.cpp: a template, specials, a look and a stage for each type.
void breedMonsters(Draft& draft);
/// monsters.cpp: the special that a species' look hints at, if any.
Specials specialsOf(Species species);

/// tuner.cpp: attributes with which a monster costs `hero` one basic potion, which is his HP, to
/// within a fifth. Its critical attack is at most `reach` away.
Foe tuneMonster(const MonsterTemplate& build, Specials specials, const Stats& hero, Points reach,
                Rng& rng);

/// stairs.cpp: each floor's stairs down are where the stairs up of the floor below are.
void placeStairs(Draft& draft);
/// rooms.cpp: divides a floor into about `count` rooms with walls between them.
void carveRooms(FloorPlan& floor, int count, Rng& rng);
/// passages.cpp: joins the rooms as a tree with two loops, sometimes leaving one sealed. Returns
/// false if these rooms make no good floor.
bool connectRooms(FloorPlan& floor, Rng& rng);
/// analysis.cpp: the type of each room and entry, and the way to each room.
void analyseRooms(FloorPlan& floor);

/// equipment.cpp
Result<> placeEquipment(Draft& draft);
/// control_rooms.cpp: extra supplies behind a green door, with which a player can ease the game.
Result<> placeControlRooms(Draft& draft);
/// ordinary_rooms.cpp: a stage, a cost and a reward for every room.
void priceRooms(Draft& draft);
/// gates.cpp: doors and monsters to the value of each room's cost.
void placeGates(Draft& draft);
/// gates.cpp: a monster of this stage, or of a near one.
Tile drawMonster(Draft& draft, int stage);
/// keys.cpp: walks the intended order, and lays most doors' keys before them.
void placeKeys(Draft& draft);
/// rewards.cpp: tools, gems and potions to the value of each room's reward.
Result<> dealRewards(Draft& draft);
/// furnishing.cpp: turns the plans into the tower's floors.
void furnishFloors(Draft& draft);

/// boss.cpp: the experience that levels take, and a boss for the hero who will meet him.
void sizeBoss(Draft& draft);
/// boss_floor.cpp
void buildBossFloor(Draft& draft);

/// balance.cpp: finds the par route, trims the tower until that route has only the slack to spare,
/// and tries the bots on it.
Result<> balance(Draft& draft, Budget& budget);

} // namespace puzzlebox::tower
