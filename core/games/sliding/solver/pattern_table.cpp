#include "core/games/sliding/solver/pattern_table.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace puzzlebox::sliding {
namespace {

/// Calls `visit` with the index of every bit that is set.
template <class Visit>
void forEachBit(std::span<const std::uint64_t> words, Visit visit) {
    for (std::size_t word = 0; word < words.size(); ++word) {
        for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1) {
            visit(static_cast<std::uint16_t>(word * 64 + std::countr_zero(bits)));
        }
    }
}

void setBit(std::span<std::uint64_t> words, std::size_t bit) {
    words[bit / 64] |= std::uint64_t{1} << bit % 64;
}

/// A breadth-first search over a pattern space that moves a block at a time. It so works within a
/// few hundred bytes, where a queue of single entries would miss the cache on each.
class Flood {
public:
    Flood(const PatternSpace& space, Placement start, int blank)
        : space_(space),
          wordsPerBlock_((space.orderCount() + 63) / 64),
          seen_(space.blocks().size() * wordsPerBlock_),
          layer_(seen_),
          nextLayer_(seen_),
          secondBits_(seen_) {
        setBit(partOf(nextLayer_, space.blockOf(start.cells, blank)), start.order);
    }

    /// Makes the entries that are first reached in `distance` steps the current layer.
    void advanceTo(int distance) {
        for (std::size_t word = 0; word < seen_.size(); ++word) {
            layer_[word] = std::exchange(nextLayer_[word], 0) & ~seen_[word];
            seen_[word] |= layer_[word];
        }
        if (distance & 2) {
            std::ranges::transform(secondBits_, layer_, secondBits_.begin(), std::bit_or());
        }
    }

    /// Marks the neighbours of a block's part of the layer, and returns the size of that part.
    std::size_t spread(int block) {
        const std::span source = partOf(layer_, block);
        orders_.clear();
        forEachBit(source, [&](std::uint16_t order) { orders_.push_back(order); });
        if (orders_.empty()) {
            return 0;
        }
        const std::uint16_t cells = space_.blocks()[block].cells;
        for (const PatternSpace::Step step : space_.stepsFrom(block)) {
            const std::span target = partOf(
                nextLayer_, space_.blockOf(PatternSpace::cellsAfter(cells, step), step.from));
            if (space_.keepsOrder(cells, step)) {
                std::ranges::transform(source, target, target.begin(), std::bit_or());
                continue;
            }
            const std::uint16_t* const reordering = space_.reordering(cells, step);
            for (const std::uint16_t order : orders_) {
                setBit(target, reordering[order]);
            }
        }
        return orders_.size();
    }

    /// Copies the second bit of each distance in a block to its entry in a table.
    void store(int block, std::span<std::uint64_t> table) {
        const std::size_t blockCount = space_.blocks().size();
        forEachBit(partOf(secondBits_, block),
                   [&](std::uint16_t order) { setBit(table, order * blockCount + block); });
    }

private:
    using Bits = std::vector<std::uint64_t>;

    std::span<std::uint64_t> partOf(Bits& bits, int block) const {
        return std::span(bits).subspan(block * wordsPerBlock_, wordsPerBlock_);
    }

    const PatternSpace& space_;
    std::size_t wordsPerBlock_;
    Bits seen_;
    Bits layer_;
    Bits nextLayer_;
    Bits secondBits_;
    std::vector<std::uint16_t> orders_;
};

} // namespace

PatternTable::PatternTable(std::shared_ptr<const PatternSpace> space, const Board& goal,
                           std::vector<Tile> tiles)
    : space_(std::move(space)),
      tiles_(std::move(tiles)),
      goal_(goal),
      words_((space_->entryCount() + 63) / 64) {}

bool PatternTable::build(const std::function<bool(float)>& proceed) {
    constexpr int blocksBetweenPolls = 1024;
    const auto blockCount = static_cast<int>(space_->blocks().size());
    std::size_t done = 0;
    const auto forEachBlock = [&](auto work) {
        for (int block = 0; block < blockCount; ++block) {
            if (block % blocksBetweenPolls == 0 &&
                !proceed(static_cast<float>(done) / static_cast<float>(space_->entryCount()))) {
                return false;
            }
            work(block);
        }
        return true;
    };

    Flood flood(*space_, space_->placementOf(goal_, tiles_), goal_.blank());
    for (int distance = 0;; ++distance) {
        flood.advanceTo(distance);
        const std::size_t doneBefore = done;
        if (!forEachBlock([&](int block) { done += flood.spread(block); })) {
            return false;
        }
        if (done == doneBefore) {
            std::ranges::fill(words_, 0);
            return forEachBlock([&](int block) { flood.store(block, words_); });
        }
    }
}

int PatternTable::distance(const Board& board) const {
    // The distance has the parity of the tiles' Manhattan distance, which with the stored bit gives
    // it modulo 4. That is enough to tell downhill from uphill.
    const int width = board.width();
    int parity = 0;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (std::ranges::binary_search(tiles_, board[cell])) {
            const int home = board[cell] - 1;
            parity ^= (cell / width + cell % width + home / width + home % width) & 1;
        }
    }
    Placement placement = space_->placementOf(board, tiles_);
    int blank = board.blank();
    const int residue = parity + 2 * storedBit(space_->entryOf(placement, blank));

    const std::size_t home = space_->entryOf(space_->placementOf(goal_, tiles_), goal_.blank());
    int walked = 0;
    for (; space_->entryOf(placement, blank) != home; ++walked) {
        for (const auto step : space_->stepsFrom(space_->blockOf(placement.cells, blank))) {
            const Placement next = space_->after(placement, step);
            if (change((residue - walked) & 3, space_->entryOf(next, step.from)) < 0) {
                placement = next;
                blank = step.from;
                break;
            }
        }
    }
    return walked;
}

} // namespace puzzlebox::sliding
