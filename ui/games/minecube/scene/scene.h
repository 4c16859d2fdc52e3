#pragma once

#include "core/games/minecube/aids/reckoning.h"
#include "core/games/minecube/odds/odds.h"
#include "core/services/position.h"
#include "ui/games/minecube/scene/face.h"

namespace puzzlebox::ui::minecube {

/// Which cells the 3D views show. None of it is part of the game.
struct Filter {
    /// Cells off the slice are only hinted at, and cannot be picked.
    std::optional<Axis> slice;
    int layer = 0;
    /// Around the player; 0 for no limit.
    int focusRadius = 0;
    bool exploredOnly = false;
    /// Of the unexplored cells, only those that every focused clue counts.
    bool overlapOnly = false;
    /// Once the game is over.
    bool minesAfterWin = true;
    bool minesAfterLoss = true;

    bool operator==(const Filter&) const = default;
};

/// A position as the player sees it, with the selected cell and the analysis: what the 3D view, the
/// radar and the inspector all draw from.
class Scene : public QObject {
    Q_OBJECT

public:
    explicit Scene(const Position& position);

    const Position& position() const { return position_; }
    Sight sight() const;
    Grid grid() const { return sight().grid(); }
    /// Whether the frame that is shown ends the game.
    bool isOver() const;
    /// By cell.
    const std::vector<Face>& faces() const;
    /// Where the player has stood, in order.
    std::vector<Cell> trail() const;
    /// From the start; empty while the game is being played.
    std::vector<Cell> shortestRoute() const;

    Cell cursor() const { return cursor_; }
    void setCursor(Cell cell);
    const Filter& filter() const { return filter_; }
    void setFilter(const Filter& filter);
    template <class Value>
    void setFilter(Value Filter::* field, const std::type_identity_t<Value>& value) {
        Filter next = filter_;
        next.*field = value;
        setFilter(next);
    }

    const std::optional<Odds>& odds() const { return odds_; }
    void setOdds(std::optional<Odds> odds);
    /// The number that is compared with any other under the pointer.
    std::optional<Cell> pinned() const { return pinned_; }
    void togglePin(Cell clue);
    void unpin();
    void setHovered(std::optional<Cell> cell);
    std::optional<Cell> hovered() const { return hovered_; }
    /// The numbers A and B, as far as there are any.
    std::vector<Cell> compared() const;
    void setShowsMinesToFind(bool shows);

    /// The middle one of the three floors that are in view.
    int shownFloor() const { return shownFloor_; }
    void showFloor(int floor);

    const std::vector<Cell>& focusedClues() const { return focused_; }
    void toggleFocus(Cell clue);
    void clearFocus();
    /// The unexplored cells that every one of `clues` counts.
    std::vector<Cell> countedBy(const std::vector<Cell>& clues) const;

signals:
    void changed();
    /// Another map is shown, before `changed`.
    void restarted();
    /// The player stands elsewhere, or the game has restarted, before `changed`.
    void playerMoved();
    /// The player has selected a cell, after `changed`.
    void cursorMoved();
    /// The frame that is now shown has one more exploded mine than the one before.
    void exploded();
    void floorChanged();
    /// To another cell, without a change to any face.
    void pointerMoved();

private:
    const Puzzle& puzzle() const;
    void restart();
    void followPosition();
    void invalidate();
    /// Moves the floors only if the cell is on none of those in view.
    void bringIntoView(Cell cell);
    void markRegions(const Sight& seen) const;
    Face::Kind kindOf(const Sight& seen, Cell cell) const;
    Face::Presence presenceOf(const Face& face, Cell cell, Cell player) const;

    const Position& position_;
    Cell cursor_ = 0;
    Cell player_ = 0;
    int lives_ = 0;
    int frame_ = 0;
    Filter filter_;
    std::optional<Odds> odds_;
    std::vector<Cell> focused_;
    std::optional<Cell> pinned_;
    std::optional<Cell> hovered_;
    bool showsMinesToFind_ = false;
    int shownFloor_ = 0;
    /// Empty when out of date, so that a burst of moves is worked out once.
    mutable std::vector<Face> faces_;
};

/// The cells that may hold a number's remaining mines.
inline std::vector<Cell> unknownAround(const Sight& sight, Cell clue) {
    return reckon(sight, clue).value().unknown;
}

} // namespace puzzlebox::ui::minecube
