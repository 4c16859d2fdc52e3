#include "core/games/tower/editor/tower_draft.h"

#include "core/formats/json.h"
#include "core/games/tower/editor/parts.h"
#include "core/games/tower/world/tower_json.h"

#include <numeric>

namespace puzzlebox::tower {
namespace {

constexpr std::size_t mostVersions = 500;

Result<> checkIndex(int index, int count) {
    if (index < 0 || index >= count) {
        return failure(PHRASE("tower", "The tower has no such cell, floor or monster."));
    }
    return {};
}

/// The generator's notes on rooms no longer hold for a floor that has changed.
void setTile(Tower& tower, int place, Tile tile) {
    if (std::exchange(tower[place], tile) != tile) {
        tower.floors[floorOf(place)].rooms.clear();
        if (floorOf(place) == tower.floorCount() - 1 && tower.exit == cellOf(place)) {
            tower.exit.reset();
        }
    }
}

void eraseAll(Tower& tower, Tile tile, int firstFloor, int floors) {
    for (int place = placeAt(firstFloor, 0); place < placeAt(firstFloor + floors, 0); ++place) {
        if (tower[place] == tile) {
            setTile(tower, place, {});
        }
    }
}

Result<> put(Tower& tower, int place, Tile tile) {
    TRY(checkIndex(place, tower.placeCount()));
    if (tile.kind == Tile::Kind::Monster) {
        TRY(checkIndex(tile.index, tower.boss() + 1));
    }
    if (tile.kind == Tile::Kind::Up && floorOf(place) == tower.floorCount() - 1) {
        return failure(PHRASE("tower", "The top floor has no stairs up. Add a floor above it."));
    }
    if (tower[place] == tile) {
        return {};
    }
    if (tile.kind == Tile::Kind::Up || tile.kind == Tile::Kind::Down) {
        eraseAll(tower, tile, floorOf(place), 1);
    } else if (tile == Tile::monster(tower.boss())) {
        eraseAll(tower, tile, 0, tower.floorCount());
    } else if (tile.kind == Tile::Kind::Pickup && !isCarried(tile.item()) &&
               tower.gains[tile.index].empty()) {
        tower.gains[tile.index] = {standardGain(tile.item())};
    }
    setTile(tower, place, tile);
    return {};
}

/// Moves the monsters from a row on to other rows.
void shiftRows(Tower& tower, int firstRow, int shift) {
    for (int place = 0; place < tower.placeCount(); ++place) {
        if (Tile& tile = tower[place]; tile.kind == Tile::Kind::Monster && tile.index >= firstRow) {
            tile = Tile::monster(tile.index + shift);
        }
    }
}

/// Tiers share the floors evenly, so they are first spelt out: then each floor keeps its own.
/// `sources` holds, for each new floor, the old one that it takes after.
void keepTiers(Tower& tower, const std::vector<int>& sources) {
    const auto spellOut = [&](auto& tiers) {
        if (tiers.size() > 1) {
            const auto old = std::exchange(tiers, {});
            for (const int floor : sources) {
                tiers.push_back(old[floor * old.size() / tower.floorCount()]);
            }
        }
    };
    std::ranges::for_each(tower.gains, spellOut);
    std::ranges::for_each(tower.itemPictures, spellOut);
}

std::vector<int> floorNumbers(const Tower& tower) {
    std::vector<int> numbers(tower.floorCount());
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

/// At the old exit, or else on the empty cell that is farthest from the stairs down.
void addStairsUp(Tower& tower, int floor) {
    const Floor& plan = tower.floors[floor];
    const int down = plan.find({Tile::Kind::Down}).value_or(0);
    const auto fitness = [&](int cell) {
        return std::pair(tower.exit == cell, stepsBetween(cell, down));
    };
    std::optional<int> best;
    for (int cell = 0; cell < cellCount; ++cell) {
        if (plan.tiles[cell] == Tile() && (!best || fitness(cell) > fitness(*best))) {
            best = cell;
        }
    }
    if (best) {
        setTile(tower, placeAt(floor, *best), {Tile::Kind::Up});
    }
}

} // namespace

TowerDraft TowerDraft::blank() {
    return TowerDraft(blankTower());
}

TowerDraft::TowerDraft(Tower tower) {
    tower.parHp = 0;
    // A copy of a drill is a tower of its own.
    tower.cutFrom.clear();
    versions_.push_back(std::make_shared<const Tower>(std::move(tower)));
}

QJsonObject TowerDraft::toJson() const {
    QJsonObject object = towerJson(tower());
    object.remove("par_hp");
    object["title"] = toQString(title_);
    return object;
}

Result<TowerDraft> TowerDraft::fromJson(const QJsonObject& object) {
    TRY_LET(read, readUnfinishedTower(object));
    TRY_LET(text, json::Fields(object).text("title", ""));
    if (read.floors.empty() || read.monsters.empty()) {
        return failure(PHRASE("tower", "A tower needs at least one floor and a boss."));
    }
    TowerDraft draft(std::move(read));
    draft.setTitle(text);
    return draft;
}

void TowerDraft::setTitle(std::string_view title) {
    title_ = toUtf8(shortened(toQString(title).simplified(), longestTitle));
}

void TowerDraft::undo() {
    current_ -= canUndo() ? 1 : 0;
    inStroke_ = false;
}

void TowerDraft::redo() {
    current_ += canRedo() ? 1 : 0;
    inStroke_ = false;
}

Result<> TowerDraft::paint(int place, Tile tile, Stroke stroke) {
    inStroke_ = inStroke_ && stroke == Stroke::Continue;
    Tower next = tower();
    TRY(put(next, place, tile));
    commit(std::move(next), Stroke::Continue);
    return {};
}

Result<> TowerDraft::move(int from, int to) {
    TRY(checkIndex(from, tower().placeCount()));
    if (from != to && tower()[from] != Tile()) {
        Tower next = tower();
        setTile(next, from, {});
        TRY(put(next, to, tower()[from]));
        commit(std::move(next));
    }
    return {};
}

Result<> TowerDraft::setMonster(int row, const Monster& monster) {
    TRY(checkIndex(row, tower().boss() + 1));
    Tower next = tower();
    next.monsters[row] = monster;
    return commitChecked(next);
}

Result<int> TowerDraft::addMonster(const Monster& monster) {
    const int row = tower().boss();
    if (row + 1 == mostMonsters) {
        return failure(PHRASE("tower", "A tower can have at most %1 monster types, with the boss."),
                       mostMonsters);
    }
    Tower next = tower();
    next.monsters.insert(next.monsters.begin() + row, monster);
    shiftRows(next, row, 1);
    TRY(commitChecked(next));
    return row;
}

Result<> TowerDraft::removeMonster(int row) {
    TRY(checkIndex(row, tower().boss() + 1));
    if (row == tower().boss()) {
        return failure(PHRASE("tower", "A tower needs at least one floor and a boss."));
    }
    Tower next = tower();
    eraseAll(next, Tile::monster(row), 0, next.floorCount());
    next.monsters.erase(next.monsters.begin() + row);
    shiftRows(next, row, -1);
    commit(std::move(next));
    return {};
}

Result<> TowerDraft::setHero(const Hero& hero) {
    Tower next = tower();
    next.hero = hero;
    return commitChecked(next);
}

Result<> TowerDraft::setGain(Item item, const Stats& gain) {
    Tower next = tower();
    next.gains[indexOf(item)] = {gain};
    return commitChecked(next);
}

Result<> TowerDraft::addFloor(int floor) {
    const int count = tower().floorCount();
    TRY(checkIndex(floor, count + 1));
    if (count == mostFloors) {
        return failure(PHRASE("tower", "A tower can have at most %1 floors."), mostFloors);
    }
    Tower next = tower();
    const int neighbour = std::max(floor - 1, 0);
    std::vector<int> sources = floorNumbers(next);
    sources.insert(sources.begin() + floor, neighbour);
    keepTiers(next, sources);
    if (floor == count) {
        addStairsUp(next, neighbour);
        next.exit.reset();
    }
    // Its stairs down are where the stairs up of the floor below are.
    const std::optional<int> below =
        floor > 0 ? next.floors[neighbour].find({Tile::Kind::Up}) : std::nullopt;
    next.floors.insert(next.floors.begin() + floor, blankFloor(next.floors[neighbour].zone, below));
    if (floor < count) {
        const std::optional<int> exit = std::exchange(next.exit, std::nullopt);
        addStairsUp(next, floor);
        next.exit = exit;
    }
    commit(std::move(next));
    return {};
}

Result<> TowerDraft::removeFloor(int floor) {
    const int count = tower().floorCount();
    TRY(checkIndex(floor, count));
    if (count == 1) {
        return failure(PHRASE("tower", "A tower needs at least one floor and a boss."));
    }
    Tower next = tower();
    std::vector<int> sources = floorNumbers(next);
    sources.erase(sources.begin() + floor);
    keepTiers(next, sources);
    next.floors.erase(next.floors.begin() + floor);
    if (floor == count - 1) {
        next.exit.reset();
        eraseAll(next, {Tile::Kind::Up}, floor - 1, 1);
    }
    commit(std::move(next));
    return {};
}

Result<> TowerDraft::setZone(int floor, Zone zone) {
    TRY(checkIndex(floor, tower().floorCount()));
    Tower next = tower();
    next.floors[floor].zone = zone;
    commit(std::move(next));
    return {};
}

void TowerDraft::commit(Tower next, Stroke stroke) {
    if (next == tower()) {
        return;
    }
    const bool replaces = inStroke_ && stroke == Stroke::Continue;
    versions_.resize(replaces ? current_ : current_ + 1);
    versions_.push_back(std::make_shared<const Tower>(std::move(next)));
    if (versions_.size() > mostVersions) {
        versions_.erase(versions_.begin());
    }
    current_ = versions_.size() - 1;
    inStroke_ = stroke == Stroke::Continue;
}

Result<> TowerDraft::commitChecked(const Tower& next) {
    TRY_LET(read, readUnfinishedTower(towerJson(next)));
    commit(std::move(read));
    return {};
}

} // namespace puzzlebox::tower
