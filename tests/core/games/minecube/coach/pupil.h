#pragma once

#include "core/games/minecube/rules/puzzle.h"

#include <algorithm>
#include <bitset>

namespace puzzlebox::minecube {

struct Skills {
    /// Without it, only zeros are read.
    bool numbers = true;
    /// Without it, a number other than 0 is held only against the cells of its own floor.
    bool floors = true;
    bool nested = true;
    bool overlap = true;
    /// Without it, a rock might hold a mine.
    bool rock = true;
    bool total = true;
};

/// Plays a level with some of the skills, and opens all that they prove safe. It shares no code
/// with the game's reasoning.
class Pupil {
public:
    using Cells = std::bitset<256>;

    Pupil(const Map& map, Skills skills) : map_(map), skills_(skills), around_(map.terrain.size()) {
        for (Cell cell = 0; cell < map.grid.cellCount(); ++cell) {
            all_.set(cell);
            safe_[cell] = cell == map.exit || (skills.rock && map.terrain[cell] == Terrain::Rock);
            floors_[map.grid.coord(cell).y].set(cell);
        }
        for (const Cell cell : map.knownMines) {
            mines_.set(cell);
        }
        for (const Cell cell : map.opened) {
            read(cell);
        }
        enter(map.start);
        while (!wins() && (walk() || useSingles() || usePairs() || useTotal())) {
        }
    }

    bool wins() const { return entered_[map_.exit]; }
    const Cells& entered() const { return entered_; }
    const Cells& mines() const { return mines_; }

private:
    struct Need {
        Cells cells;
        int mines = 0;
    };

    static int sizeOf(const Cells& cells) { return static_cast<int>(cells.count()); }

    void read(Cell cell) {
        if (around_[cell].none()) {
            safe_.set(cell);
            numbers_.emplace_back(cell, map_.minesAmong(map_.grid.around(cell)));
            for (const Cell other : map_.grid.around(cell)) {
                around_[cell].set(other);
            }
        }
    }

    void enter(Cell cell) {
        entered_.set(cell);
        read(cell);
        for (const Cell next : map_.grid.beside(cell)) {
            doors_[next] = map_.terrain[next] != Terrain::Rock;
        }
    }

    bool walk() {
        const Cells next = doors_ & safe_ & ~entered_;
        for (Cell cell = 0; cell < map_.grid.cellCount(); ++cell) {
            if (next[cell]) {
                enter(cell);
            }
        }
        return next.any();
    }

    bool learn(const Cells& safe, const Cells& mines) {
        const bool isNew = (safe & ~safe_).any() || (mines & ~mines_).any();
        safe_ |= safe;
        mines_ |= mines;
        return isNew;
    }

    std::vector<Need> needs() const {
        std::vector<Need> found;
        for (const auto& [cell, value] : numbers_) {
            const Cells& floor = floors_[map_.grid.coord(cell).y];
            const Cells seen = skills_.floors || value == 0 ? around_[cell] : around_[cell] & floor;
            const Need need{seen & ~safe_ & ~mines_, value - sizeOf(seen & mines_)};
            const bool isWhole = (around_[cell] & ~seen & ~safe_).none();
            if (need.cells.any() && (skills_.numbers || value == 0) &&
                (isWhole || need.mines == 0)) {
                found.push_back(need);
            }
        }
        return found;
    }

    bool useSingles() {
        bool learnt = false;
        for (const Need& need : needs()) {
            learnt |= learn(need.mines == 0 ? need.cells : Cells(),
                            need.mines == sizeOf(need.cells) ? need.cells : Cells());
        }
        return learnt;
    }

    bool usePairs() {
        const std::vector<Need> open = needs();
        bool learnt = false;
        for (const Need& a : open) {
            for (const Need& b : open) {
                const Cells onlyA = a.cells & ~b.cells;
                const Cells onlyB = b.cells & ~a.cells;
                if ((onlyA.none() || onlyB.none() ? skills_.nested : skills_.overlap) &&
                    a.mines - sizeOf(onlyA) == b.mines) {
                    learnt |= learn(onlyB, onlyA);
                }
            }
        }
        return learnt;
    }

    bool useTotal() {
        const int left = map_.count(Terrain::Mine) - sizeOf(mines_);
        std::vector<Need> open = needs();
        open.emplace_back();
        return skills_.total && std::ranges::any_of(open, [&](const Need& need) {
                   return need.mines == left && learn(all_ & ~need.cells & ~mines_, {});
               });
    }

    const Map& map_;
    Skills skills_;
    std::vector<Cells> around_;
    std::array<Cells, Grid::longestSide> floors_;
    std::vector<std::pair<Cell, int>> numbers_;
    Cells all_;
    Cells safe_;
    Cells mines_;
    Cells entered_;
    Cells doors_;
};

} // namespace puzzlebox::minecube
