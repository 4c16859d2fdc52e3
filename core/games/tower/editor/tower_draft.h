#pragma once

#include "core/base/result.h"
#include "core/games/tower/world/tower.h"

#include <QJsonObject>

#include <memory>

namespace puzzlebox::tower {

/// A tower that is being edited, with its history. It may lack stairs or the boss, so only what
/// `check` returns can be played. Copies are cheap. An edit that changes nothing is not remembered.
class TowerDraft {
public:
    static constexpr int longestTitle = 60;

    /// One walled floor with stairs, a boss who can be beaten, and monsters and items to paint.
    static TowerDraft blank();
    explicit TowerDraft(Tower tower);

    /// A tower's JSON with a "title", and without the history. Any tower's JSON is a draft too.
    QJsonObject toJson() const;
    static Result<TowerDraft> fromJson(const QJsonObject& object);

    /// Its par is that of the tower it came from, and may not win.
    const Tower& tower() const { return *versions_[current_]; }

    /// It is no part of the history.
    const std::string& title() const { return title_; }
    /// On one line, and cut to the limit.
    void setTitle(std::string_view title);

    bool canUndo() const { return current_ > 0; }
    bool canRedo() const { return current_ + 1 < versions_.size(); }
    void undo();
    void redo();

    /// One undo takes back a stroke: a drag begins one, and then continues it.
    enum class Stroke { Begin, Continue };

    /// The boss, and a floor's stairs, move here from where they were. An item that the tower has
    /// no amount for gets the standard one. Fails for stairs up on the top floor.
    Result<> paint(int place, Tile tile, Stroke stroke = Stroke::Begin);
    Result<> erase(int place, Stroke stroke = Stroke::Begin) { return paint(place, {}, stroke); }
    /// Also to another floor. It replaces what is there, and leaves an empty cell.
    Result<> move(int from, int to);

    Result<> setMonster(int row, const Monster& monster);
    /// Returns its row, which is the last before the boss's.
    Result<int> addMonster(const Monster& monster);
    /// From the list and from every floor. The boss stays.
    Result<> removeMonster(int row);

    Result<> setHero(const Hero& hero);
    /// What a gem, a potion or a piece of equipment gives, on every floor.
    Result<> setGain(Item item, const Stats& gain);

    /// A walled floor with stairs, which gets this number: from 0 to the count of floors.
    Result<> addFloor(int floor);
    Result<> removeFloor(int floor);
    Result<> setZone(int floor, Zone zone);

private:
    void commit(Tower next, Stroke stroke = Stroke::Begin);
    /// Refuses what a tower's file could not hold.
    Result<> commitChecked(const Tower& next);

    std::vector<std::shared_ptr<const Tower>> versions_;
    std::size_t current_ = 0;
    /// Whether the current version is that of a stroke which may go on.
    bool inStroke_ = false;
    std::string title_;
};

} // namespace puzzlebox::tower
