#include "core/games/minecube/logic/deducer.h"

#include <algorithm>

namespace puzzlebox::minecube {
namespace {

constexpr int noWatch = -1;

} // namespace

Deducer::Deducer(const Knowledge& knowledge)
    : grid_(knowledge.grid),
      patches_(grid_),
      cells_(knowledge.cells),
      minesLeft_(knowledge.mineTotal - static_cast<int>(std::ranges::count(cells_, Known::Mine))),
      firstWatch_(cells_.size(), noWatch) {
    for (const Clue& clue : knowledge.clues) {
        read(clue);
    }
}

void Deducer::read(const Clue& clue) {
    learn(clue.cell, Known::Safe);
    const Coord at = grid_.coord(clue.cell);
    const Patch around = patches_.around(at);
    addNumber({clue.cell, at, around, clue.around});
    if (clue.beside) {
        addNumber({clue.cell, at, around & patchFaces, *clue.beside, true});
    }
}

void Deducer::addNumber(const Number& number) {
    const int index = static_cast<int>(numbers_.size());
    Remainder rest{.mines = number.value};
    patches_.forEach(number.cell, number.scope, [&](Cell cell, int bit) {
        rest.mines -= cells_[cell] == Known::Mine ? 1 : 0;
        if (cells_[cell] == Known::Nothing) {
            rest.undecided |= Patch{1} << bit;
            watches_.push_back({index, bit, firstWatch_[cell]});
            firstWatch_[cell] = static_cast<int>(watches_.size()) - 1;
        }
    });
    numbers_.push_back(number);
    remainders_.push_back(rest);
    open_.push_back(index);
    queueIfSettled(index);
}

void Deducer::queueIfSettled(int number) {
    const Remainder& rest = remainders_[number];
    if (rest.undecided != 0 && (rest.mines == 0 || rest.mines == sizeOf(rest.undecided))) {
        settled_.push_back(number);
    }
}

void Deducer::learn(Cell cell, Known verdict) {
    if (cells_[cell] != Known::Nothing) {
        return;
    }
    const int mines = verdict == Known::Mine ? 1 : 0;
    cells_[cell] = verdict;
    decided_.push_back(cell);
    minesLeft_ -= mines;
    for (int watch = firstWatch_[cell]; watch != noWatch; watch = watches_[watch].next) {
        Remainder& rest = remainders_[watches_[watch].number];
        rest.undecided &= ~(Patch{1} << watches_[watch].bit);
        rest.mines -= mines;
        rest.changedSincePairs = true;
        queueIfSettled(watches_[watch].number);
    }
}

void Deducer::learnAll(int number, Patch cells, Known verdict) {
    patches_.forEach(numbers_[number].cell, cells, [&](Cell cell, int) { learn(cell, verdict); });
}

void Deducer::applySingles() {
    // First in, first out, so that each cell is decided by a short chain.
    for (std::size_t head = 0; head < settled_.size(); ++head) { // NOLINT(modernize-loop-convert)
        const Remainder& rest = remainders_[settled_[head]];
        learnAll(settled_[head], rest.undecided, rest.mines == 0 ? Known::Safe : Known::Mine);
    }
    settled_.clear();
}

bool Deducer::applyPairs(Pairs kind) {
    struct Finding {
        int number = 0;
        Patch cells = 0;
        Known verdict = Known::Safe;
    };
    std::vector<Finding> findings;
    // If one number needs all its own cells and still has as many mines left for the shared cells
    // as the other needs, the other's own cells are safe. A subset is a number with none of its
    // own.
    const auto compare = [&](int needy, Patch needyOwn, int other, Patch otherOwn) {
        if (remainders_[needy].mines - sizeOf(needyOwn) == remainders_[other].mines &&
            (kind == Pairs::All || needyOwn == 0 || otherOwn == 0)) {
            findings.push_back({needy, needyOwn, Known::Mine});
            findings.push_back({other, otherOwn, Known::Safe});
        }
    };

    std::erase_if(open_, [this](int number) { return remainders_[number].undecided == 0; });
    for (const int first : open_) {
        Remainder& firstRest = remainders_[first];
        if (!firstRest.changedSincePairs) {
            continue;
        }
        const Coord firstAt = numbers_[first].at;
        comparisons_ += open_.size();
        for (const int second : open_) {
            const Remainder& secondRest = remainders_[second];
            const Coord secondAt = numbers_[second].at;
            // Of two that have both changed, the later one makes the comparison.
            if (secondRest.changedSincePairs || !canOverlap(firstAt, secondAt)) {
                continue;
            }
            const Patch shared =
                firstRest.undecided & recentred(secondRest.undecided, secondAt, firstAt);
            if (shared != 0) {
                const Patch firstOwn = firstRest.undecided ^ shared;
                const Patch secondOwn = secondRest.undecided ^ recentred(shared, firstAt, secondAt);
                compare(first, firstOwn, second, secondOwn);
                compare(second, secondOwn, first, firstOwn);
            }
        }
        firstRest.changedSincePairs = false;
    }

    const std::size_t before = decided_.size();
    for (const Finding& finding : findings) {
        learnAll(finding.number, finding.cells, finding.verdict);
    }
    return decided_.size() > before;
}

bool Deducer::applyTotal() {
    const std::size_t before = decided_.size();
    const auto clearAllBut = [&](Cell centre, Patch spared) {
        std::vector<bool> isSpared(cells_.size());
        patches_.forEach(centre, spared, [&](Cell cell, int) { isSpared[cell] = true; });
        for (Cell cell = 0; cell < grid_.cellCount(); ++cell) {
            if (!isSpared[cell]) {
                learn(cell, Known::Safe);
            }
        }
    };
    if (minesLeft_ == 0) {
        clearAllBut(0, 0);
    }
    for (const int number : open_) {
        if (minesLeft_ > 0 && remainders_[number].mines == minesLeft_) {
            clearAllBut(numbers_[number].cell, remainders_[number].undecided);
        }
    }
    return decided_.size() > before;
}

void Deducer::applyAll() {
    do {
        applySingles();
    } while (applyPairs() || applyTotal());
}

bool wouldTellMore(const Grid& grid, const std::vector<Known>& cells, Cell cell) {
    return std::ranges::any_of(grid.around(cell),
                               [&](Cell other) { return cells[other] == Known::Nothing; });
}

} // namespace puzzlebox::minecube
