#pragma once

#include "core/games/tower/world/tower.h"

#include <bitset>
#include <memory>

namespace puzzlebox::tower {

/// The places whose item, door, monster or wall is gone. A state is kept for every step and most
/// steps clear nothing, so copies share their bits.
class Cleared {
public:
    bool contains(int place) const { return bits_ && bits_->test(place); }
    void add(int place);
    bool operator==(const Cleared& other) const;

private:
    using Bits = std::bitset<std::size_t{mostFloors} * cellCount>;

    /// Null while there are none.
    std::shared_ptr<const Bits> bits_;
};

struct State {
    Hero hero;
    int place = 0;
    /// Floors are reached in order, so all up to this one have been visited.
    int highestFloor = 0;
    int moves = 0;
    bool won = false;
    Cleared cleared;

    int floor() const { return floorOf(place); }
    bool operator==(const State&) const = default;
};

State startOf(const Tower& tower);

inline Tile tileAt(const Tower& tower, const State& state, int place) {
    return state.cleared.contains(place) ? Tile() : tower[place];
}

/// Where the teleporter sets down a hero who comes from another floor, or the same.
int landing(const Tower& tower, int fromFloor, int toFloor);
/// Where the centre flyer leads.
int opposite(int place);

/// The state after a move, or why the move is refused.
Result<State> after(const Tower& tower, State state, Move move);
/// An error names the move that was refused.
Result<State> after(const Tower& tower, State state, std::span<const Move> moves);

/// The final HP of a route from the start. Empty unless it wins by the rules.
std::optional<Points> hpAfterWin(const Tower& tower, std::span<const Move> route);

/// The place at which the move between two states paid for something: the door, monster or wall
/// that it removed, or where the flyer landed. Empty for a move that was free.
std::optional<int> decisionBetween(const Tower& tower, const State& before, const State& next);
/// A step is a decision in one number: the place of a door, monster or wall, or this for a flight.
constexpr int flightStep(int landingPlace) {
    return -1 - landingPlace;
}
constexpr bool isFlight(int step) {
    return step < 0;
}
constexpr int placeOf(int step) {
    return isFlight(step) ? -1 - step : step;
}

/// `decisionBetween`, as a step.
std::optional<int> stepBetween(const Tower& tower, const State& before, const State& next);

/// The steps of a route, as far as the rules accept it.
std::vector<int> decisionsOf(const Tower& tower, State state, std::span<const Move> moves);

} // namespace puzzlebox::tower
