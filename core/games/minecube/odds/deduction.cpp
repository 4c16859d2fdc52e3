#include "core/games/minecube/odds/deduction.h"

#include "core/games/minecube/field/grid_json.h"

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>

namespace puzzlebox::minecube::counting {

namespace {

std::vector<Cell> without(const std::vector<Cell>& cells, const std::vector<Cell>& others) {
    std::vector<Cell> rest;
    std::ranges::set_difference(cells, others, std::back_inserter(rest));
    return rest;
}

/// Constraints that wait to be looked at, each at most once.
class Agenda {
public:
    void add(int constraint) {
        listed_.resize(std::max<std::size_t>(listed_.size(), constraint + 1));
        if (!listed_[constraint]) {
            listed_[constraint] = true;
            waiting_.push_back(constraint);
        }
    }
    bool empty() const { return waiting_.empty(); }
    int take() {
        const int constraint = waiting_.back();
        waiting_.pop_back();
        listed_[constraint] = false;
        return constraint;
    }

private:
    std::vector<int> waiting_;
    std::vector<bool> listed_;
};

class Simplifier {
public:
    Simplifier(const Grid& grid, std::vector<Known> cells)
        : grid_(grid), cells_(std::move(cells)), constraintsOn_(cells_.size()) {}

    Result<Deduction> finish() && {
        shared_.resize(constraints_.size());
        // Single numbers go first: they are far cheaper, and leave few pairs to compare.
        while (!singles_.empty() || !pairs_.empty()) {
            TRY(singles_.empty() ? compareWithOthers(pairs_.take()) : applyAlone(singles_.take()));
        }
        std::erase_if(constraints_, [](const Constraint& each) { return each.cells.empty(); });
        return Deduction{std::move(cells_), std::move(constraints_)};
    }

    Result<> read(const std::vector<Clue>& clues) {
        for (const Clue& clue : clues) {
            if (cells_[clue.cell] == Known::Mine || cells_[clue.cell] == Known::Rock) {
                return failure(PHRASE("Odds", "The cell at %1 shows a number, so it cannot be a "
                                              "mine or a rock."),
                               cellText(grid_, clue.cell));
            }
            cells_[clue.cell] = Known::Safe;
        }
        for (const Clue& clue : clues) {
            TRY(add(clue.cell, grid_.around(clue.cell), clue.around));
            if (clue.beside) {
                TRY(add(clue.cell, grid_.beside(clue.cell), *clue.beside));
            }
        }
        return {};
    }

    int adopt(Constraint constraint) {
        const int index = static_cast<int>(constraints_.size());
        for (const Cell cell : constraint.cells) {
            constraintsOn_[cell].push_back(index);
        }
        constraints_.push_back(std::move(constraint));
        return index;
    }

    void decide(const std::vector<Cell>& cells, Known verdict) {
        for (const Cell cell : cells) {
            cells_[cell] = verdict;
            for (const int index : constraintsOn_[cell]) {
                std::erase(constraints_[index].cells, cell);
                constraints_[index].mines -= verdict == Known::Mine ? 1 : 0;
                singles_.add(index);
            }
        }
    }

private:
    Result<> add(Cell clue, const Neighbours& neighbours, int number) {
        int flagged = 0;
        Neighbours undecided;
        for (const Cell cell : neighbours) {
            flagged += cells_[cell] == Known::Mine ? 1 : 0;
            if (cells_[cell] == Known::Nothing) {
                undecided.add(cell);
            }
        }
        if (number < flagged) {
            return failure(PHRASE("Odds", "The number at %1 is %2, but the flags and known mines "
                                          "that it counts come to %3."),
                           cellText(grid_, clue), number, flagged);
        }
        if (number > flagged + undecided.size()) {
            return failure(PHRASE("Odds", "The number at %1 is %2, but there is room next to it "
                                          "for only %3."),
                           cellText(grid_, clue), number, flagged + undecided.size());
        }
        if (undecided.size() > 0) {
            std::vector<Cell> cells(undecided.begin(), undecided.end());
            std::ranges::sort(cells);
            singles_.add(adopt({std::move(cells), number - flagged, clue}));
        }
        return {};
    }

    Result<> applyAlone(int index) {
        const Constraint& constraint = constraints_[index];
        if (constraint.mines < 0 || constraint.mines > std::ssize(constraint.cells)) {
            return conflictNear(grid_, constraint.clue);
        }
        if (constraint.mines == 0 || constraint.mines == std::ssize(constraint.cells)) {
            // A copy, because deciding a cell takes it out of the constraint.
            decide(std::vector(constraint.cells),
                   constraint.mines == 0 ? Known::Safe : Known::Mine);
        } else {
            pairs_.add(index);
        }
        return {};
    }

    Result<> compareWithOthers(int index) {
        overlapping_.clear();
        for (const Cell cell : constraints_[index].cells) {
            for (const int other : constraintsOn_[cell]) {
                if (other != index && shared_[other]++ == 0) {
                    overlapping_.push_back(other);
                }
            }
        }
        for (const int other : overlapping_) {
            const int shared = std::exchange(shared_[other], 0);
            if (!singles_.empty()) {
                // Something changed, so the remaining overlaps may be out of date.
                pairs_.add(index);
                continue;
            }
            TRY(compare(index, other, shared));
            if (singles_.empty()) {
                TRY(compare(other, index, shared));
            }
        }
        return {};
    }

    Result<> compare(int firstIndex, int secondIndex, int shared) {
        Constraint& first = constraints_[firstIndex];
        const Constraint& second = constraints_[secondIndex];
        const int ownCells = static_cast<int>(first.cells.size()) - shared;
        const int excess = first.mines - second.mines;
        const bool containsSecond = shared == std::ssize(second.cells);
        if (excess > ownCells || (containsSecond && excess < 0)) {
            if (first.clue == second.clue) {
                return conflictNear(grid_, first.clue);
            }
            return failure(PHRASE("Odds", "The numbers at %1 and %2 cannot both be met."),
                           cellText(grid_, std::min(first.clue, second.clue)),
                           cellText(grid_, std::max(first.clue, second.clue)));
        }
        if (containsSecond) {
            for (const Cell cell : second.cells) {
                std::erase(constraintsOn_[cell], firstIndex);
            }
            first.cells = without(first.cells, second.cells);
            first.mines = excess;
            singles_.add(firstIndex);
        } else if (excess == ownCells) {
            decide(without(second.cells, first.cells), Known::Safe);
        }
        return {};
    }

    Grid grid_;
    std::vector<Known> cells_;
    std::vector<Constraint> constraints_;
    std::vector<std::vector<int>> constraintsOn_;
    Agenda singles_;
    Agenda pairs_;
    std::vector<int> overlapping_;
    /// How many cells each constraint shares with the one being compared; zero in between.
    std::vector<int> shared_;
};

} // namespace

Result<Deduction> deduce(const Knowledge& knowledge) {
    Simplifier deducer(knowledge.grid, knowledge.cells);
    TRY(deducer.read(knowledge.clues));
    return std::move(deducer).finish();
}

Result<Deduction> deduceFurther(const Grid& grid, Deduction deduction,
                                const std::vector<Verdict>& verdicts) {
    Simplifier deducer(grid, std::move(deduction.cells));
    for (Constraint& constraint : deduction.constraints) {
        deducer.adopt(std::move(constraint));
    }
    for (const Verdict& verdict : verdicts) {
        deducer.decide(verdict.cells, verdict.known);
    }
    return std::move(deducer).finish();
}

std::unexpected<Message> conflictNear(const Grid& grid, Cell clue) {
    return failure(PHRASE("Odds", "The number at %1 contradicts the numbers and flags near it."),
                   cellText(grid, clue));
}

} // namespace puzzlebox::minecube::counting
