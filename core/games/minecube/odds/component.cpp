#include "core/games/minecube/odds/component.h"

#include <algorithm>

namespace puzzlebox::minecube::counting {

namespace {

/// Collects the components one by one, breadth first.
class ComponentFinder {
public:
    explicit ComponentFinder(const Deduction& deduction)
        : constraints_(deduction.constraints),
          constraintsOn_(deduction.cells.size()),
          sumOf_(constraints_.size(), -1),
          boxed_(deduction.cells.size()) {
        for (int index = 0; index < constraints_.size(); ++index) {
            for (const Cell cell : constraints_[index].cells) {
                constraintsOn_[cell].push_back(index);
            }
        }
    }

    bool isCollected(int constraint) const { return sumOf_[constraint] >= 0; }
    bool isBoxed(Cell cell) const { return boxed_[cell]; }

    Component collect(int firstConstraint) {
        Component component;
        members_.clear();
        enrol(firstConstraint, component);
        for (int sum = 0; sum < component.sums.size(); ++sum) {
            const std::vector<Cell>& cells = constraints_[members_[sum]].cells;
            for (const Cell cell : cells) {
                if (!boxed_[cell]) {
                    addBox(cell, cells, component);
                }
            }
        }
        return component;
    }

private:
    int enrol(int index, Component& component) {
        if (!isCollected(index)) {
            const Constraint& constraint = constraints_[index];
            sumOf_[index] = static_cast<int>(members_.size());
            members_.push_back(index);
            component.sums.push_back({.cells = static_cast<int>(constraint.cells.size()),
                                      .mines = constraint.mines,
                                      .clue = constraint.clue});
        }
        return sumOf_[index];
    }

    void addBox(Cell first, const std::vector<Cell>& candidates, Component& component) {
        Box box;
        for (const Cell cell : candidates) {
            if (constraintsOn_[cell] == constraintsOn_[first]) {
                boxed_[cell] = true;
                box.cells.push_back(cell);
            }
        }
        for (const int index : constraintsOn_[first]) {
            box.sums.push_back(enrol(index, component));
            component.sums[box.sums.back()].boxes.push_back(
                static_cast<int>(component.boxes.size()));
        }
        std::ranges::sort(box.sums);
        component.boxes.push_back(std::move(box));
    }

    const std::vector<Constraint>& constraints_;
    std::vector<std::vector<int>> constraintsOn_;
    std::vector<int> sumOf_;
    std::vector<bool> boxed_;
    /// The constraint behind each sum of the component being collected.
    std::vector<int> members_;
};

} // namespace

int Component::capacity(int box) const {
    int most = boxes[box].size();
    for (const int sum : boxes[box].sums) {
        most = std::min(most, sums[sum].mines);
    }
    return most;
}

Frontier frontierOf(const Deduction& deduction) {
    ComponentFinder finder(deduction);
    Frontier frontier;
    for (int index = 0; index < deduction.constraints.size(); ++index) {
        if (!finder.isCollected(index)) {
            frontier.components.push_back(finder.collect(index));
        }
    }
    std::ranges::sort(frontier.components, {}, [](const Component& component) {
        return std::pair(component.boxes.size(), component.boxes.front().cells.front());
    });
    for (Cell cell = 0; cell < deduction.cells.size(); ++cell) {
        if (deduction.cells[cell] == Known::Nothing && !finder.isBoxed(cell)) {
            frontier.beyond.cells.push_back(cell);
        }
    }
    return frontier;
}

} // namespace puzzlebox::minecube::counting
