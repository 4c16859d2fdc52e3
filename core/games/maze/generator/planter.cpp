#include "core/games/maze/generator/planter.h"

#include "core/games/maze/generator/itinerary.h"

#include <algorithm>
#include <bit>

namespace puzzlebox::maze {
namespace {

/// A depth-first search with a stack of its own, because a solution may have thousands of moves.
class Planter {
public:
    Planter(Draft& draft, int length, FaceSet faces)
        : draft_(draft),
          maze_(draft.maze),
          faces_(faces),
          legs_(planItinerary(maze_.shape(), (draft.recipe.portals + 2) / 3, draft.rng)),
          length_(std::max(length, 2 * static_cast<int>(legs_.size()) - 1)),
          crowding_(100 * length_ / maze_.cellCount()) {}

    bool plant();

private:
    /// The moves by which a leg may run over its share, when it cannot end on time.
    static constexpr int slack = 2;
    static constexpr int noWay = 1'000'000;
    /// An eviction that spreads further would empty the zone around the path.
    static constexpr int largestCascade = 24;

    /// A number for the cell at the end of the path, and the move to take from it.
    struct Step {
        int number = 0;
        Cell to = 0;
        bool byPassage = false;
        FaceSet met = 0;
        /// Lower ranks are tried first.
        int rank = 0;
    };

    /// A cell of the path.
    struct Stop {
        int leg = 0;
        /// The length of the path at which the leg should end.
        int due = 0;
        bool byPassage = false;
        FaceSet met = 0;
        std::size_t checkpoint = 0;
        /// Those still to be tried, the next one last.
        std::vector<Step> steps;
        int number = 0;
    };

    int moves() const { return static_cast<int>(draft_.path.size()) - 1; }
    bool isFree(Cell cell) const { return !draft_.onPath[cell] && !draft_.zone.isPinned(cell); }
    bool isLastLeg(const Stop& stop) const { return !legs_[stop.leg].exit; }

    void measureDistances();
    int dueOf(int leg) const;
    void arrive(Cell cell, Stop stop);
    std::vector<Step> stepsFrom(const Stop& stop);
    std::optional<int> jumpRank(const Stop& stop, JumpTable::Exit exit) const;
    std::optional<Cell> passageEnd(const Stop& stop);
    std::optional<int> sideRank(int number, std::optional<Cell> taken) const;
    bool take(const Step& step);
    void writeDown();

    Draft& draft_;
    Maze& maze_;
    FaceSet faces_;
    std::vector<Leg> legs_;
    int length_;
    /// The share of the cells that the path will take, in per cent.
    int crowding_;
    /// The fewest jumps to the goal, if every number could be chosen freely.
    std::vector<int> toGoal_;
    std::vector<Stop> stops_;
};

bool Planter::plant() {
    measureDistances();
    draft_.zone.evict(maze_.start(), maze_.cellCount());
    draft_.zone.evict(maze_.goal(), maze_.cellCount());
    if (legs_.size() == 1 && toGoal_[maze_.start()] == noWay) {
        return false;
    }
    arrive(maze_.start(), {});
    for (int tries = 200 + 12 * length_; tries > 0 && !stops_.empty(); --tries) {
        Stop& stop = stops_.back();
        draft_.zone.rollBack(stop.checkpoint);
        if (stop.steps.empty()) {
            draft_.onPath[draft_.path.back()] = false;
            draft_.path.pop_back();
            stops_.pop_back();
            continue;
        }
        const Step step = stop.steps.back();
        stop.steps.pop_back();
        stop.number = step.number;
        if (take(step)) {
            arrive(step.to, {.leg = stop.leg + (step.byPassage ? 1 : 0),
                             .due = stop.due,
                             .byPassage = step.byPassage,
                             .met = static_cast<FaceSet>(stop.met | step.met)});
            if (step.to == maze_.goal()) {
                writeDown();
                return true;
            }
        }
    }
    return false;
}

void Planter::measureDistances() {
    toGoal_.assign(maze_.cellCount(), noWay);
    toGoal_[maze_.goal()] = 0;
    std::vector<Cell> queue{maze_.goal()};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const JumpTable::Entry entry : draft_.table.entries(queue[head])) {
            if (toGoal_[entry.cell] == noWay) {
                toGoal_[entry.cell] = toGoal_[queue[head]] + 1;
                queue.push_back(entry.cell);
            }
        }
    }
}

int Planter::dueOf(int leg) const {
    const int share = length_ * (leg + 1) / static_cast<int>(legs_.size());
    // The last leg also needs room to reach the goal by more than one way.
    const int least = legs_[leg].exit ? 2 : toGoal_[draft_.path.back()] * 3 / 2;
    return std::max(share, moves() + least);
}

void Planter::arrive(Cell cell, Stop stop) {
    draft_.path.push_back(cell);
    draft_.onPath[cell] = true;
    if (stop.byPassage || stops_.empty()) {
        stop.due = dueOf(stop.leg);
    }
    stop.checkpoint = draft_.zone.checkpoint();
    stop.steps = stepsFrom(stop);
    stops_.push_back(std::move(stop));
}

std::vector<Planter::Step> Planter::stepsFrom(const Stop& stop) {

    std::vector<Step> steps;
    const auto offer = [&](Step step) {
        if (const auto side =
                sideRank(step.number, step.byPassage ? std::nullopt : std::optional(step.to))) {
            step.rank += *side + draft_.rng.below(100);
            steps.push_back(step);
        }
    };
    for (int number = 1; number <= draft_.table.largest(); ++number) {
        const auto exits = draft_.table.exits(draft_.path.back(), number);
        for (const JumpTable::Exit exit : exits) {
            if (const std::optional<int> rank = jumpRank(stop, exit)) {
                offer({.number = number, .to = exit.cell, .met = exit.met, .rank = *rank});
            }
        }
        const std::optional<Cell> end = passageEnd(stop);
        if (end && std::ranges::count(exits, *end, &JumpTable::Exit::cell) == 0) {
            const bool legible =
                !draft_.isCluttered(draft_.path.back()) && !draft_.isCluttered(*end);
            offer({.number = number, .to = *end, .byPassage = true, .rank = legible ? -300 : 300});
        }
    }
    std::ranges::stable_sort(steps, std::ranges::greater(), &Step::rank);
    return steps;
}

/// Empty for a jump that the path cannot take.
std::optional<int> Planter::jumpRank(const Stop& stop, JumpTable::Exit exit) const {
    const int left = stop.due + slack - moves() - 1;
    const auto missing = static_cast<FaceSet>(faces_ & ~stop.met);
    if (exit.cell == maze_.goal()) {
        const bool ready = isLastLeg(stop) && moves() + 1 >= length_ && (missing & ~exit.met) == 0;
        return ready ? std::optional(-1000) : std::nullopt;
    }
    if (!isFree(exit.cell) || left < (isLastLeg(stop) ? toGoal_[exit.cell] : 1)) {
        return std::nullopt;
    }
    // Walls are sought only after a while, or every solution would open with them.
    int rank =
        4 * moves() >= length_ ? -120 * std::popcount(static_cast<FaceSet>(missing & exit.met)) : 0;
    // Sparing the zone would otherwise huddle the path in one corner.
    for (const Way side : sides) {
        const std::optional<Cell> next = maze_.shape().beside(exit.cell, side);
        rank += next && draft_.onPath[*next] ? 40 : 0;
    }
    if (isLastLeg(stop) && 3 * toGoal_[exit.cell] > 2 * left) {
        rank += 100 * (toGoal_[exit.cell] - toGoal_[draft_.path.back()]);
    }
    return rank;
}

/// Where the leg's link or portal could lead from here, if it is time to take it.
std::optional<Cell> Planter::passageEnd(const Stop& stop) {
    if (isLastLeg(stop) || moves() + 1 < stop.due) {
        return std::nullopt;
    }
    const Shape& shape = maze_.shape();
    const Move exit = *legs_[stop.leg].exit;
    const Cell end = exit.kind == Move::Kind::Link ? *shape.beyond(draft_.path.back(), exit.way)
                                                   : shape.firstOf(legs_[stop.leg + 1].board) +
                                                         draft_.rng.below(shape.boardArea());
    const bool stranded = !legs_[stop.leg + 1].exit && toGoal_[end] == noWay;
    return isFree(end) && end != maze_.goal() && !stranded ? std::optional(end) : std::nullopt;
}

/// Judges a number by the jumps that the path does not take. Empty if one of them is not safe.
std::optional<int> Planter::sideRank(int number, std::optional<Cell> taken) const {
    int wrongTurns = 0;
    int newPins = 0;
    for (const JumpTable::Exit exit : draft_.table.exits(draft_.path.back(), number)) {
        if (exit.cell == taken || draft_.onPath[exit.cell]) {
            continue;
        }
        if (!draft_.zone.contains(exit.cell)) {
            return std::nullopt;
        }
        ++wrongTurns;
        newPins += draft_.zone.isPinned(exit.cell) ? 0 : 1;
    }
    // A forced move is no puzzle, but each pinned cell is one that the path can no longer use.
    return (wrongTurns == 0 ? 100 : 0) + newPins * crowding_ * 3 / 2;
}

bool Planter::take(const Step& step) {
    for (const JumpTable::Exit exit : draft_.table.exits(draft_.path.back(), step.number)) {
        if (exit.cell != step.to && !draft_.onPath[exit.cell]) {
            draft_.zone.pin(exit.cell);
        }
    }
    return draft_.zone.evict(step.to, largestCascade);
}

void Planter::writeDown() {
    for (int index = 0; index < moves(); ++index) {
        const Cell cell = draft_.path[index];
        maze_.setNumber(cell, stops_[index].number);
        if (!stops_[index + 1].byPassage) {
            continue;
        }
        if (const Move exit = *legs_[stops_[index].leg].exit; exit.kind == Move::Kind::Link) {
            maze_.addLink(cell, exit.way);
        } else {
            maze_.addPortal(cell, draft_.path[index + 1]);
        }
    }
}

} // namespace

bool plantSolution(Draft& draft, int length, FaceSet faces) {
    return Planter(draft, length, faces).plant();
}

} // namespace puzzlebox::maze
