#include "core/games/maze/generator/forward_zone.h"

#include <cassert>

namespace puzzlebox::maze {

ForwardZone::ForwardZone(const JumpTable& table)
    : table_(table),
      size_(table.cellCount()),
      standing_(size_, Standing::Inside),
      leaks_(static_cast<std::size_t>(size_) * table.largest()),
      safeNumbers_(size_, table.largest()) {}

void ForwardZone::pin(Cell cell) {
    assert(contains(cell));
    if (!isPinned(cell)) {
        standing_[cell] = Standing::Pinned;
        changed_.push_back(cell);
    }
}

bool ForwardZone::evict(Cell cell, int most) {
    const std::size_t before = checkpoint();
    std::vector<Cell> doomed{cell};
    while (!doomed.empty()) {
        const Cell next = doomed.back();
        doomed.pop_back();
        if (!contains(next)) {
            continue;
        }
        if (isPinned(next) || checkpoint() - before == most) {
            rollBack(before);
            return false;
        }
        standing_[next] = Standing::Outside;
        changed_.push_back(next);
        --size_;
        for (const auto [source, number] : table_.entries(next)) {
            if (leaks_[table_.indexOf(source, number)]++ == 0 && --safeNumbers_[source] == 0) {
                doomed.push_back(source);
            }
        }
    }
    return true;
}

void ForwardZone::rollBack(std::size_t checkpoint) {
    for (; changed_.size() > checkpoint; changed_.pop_back()) {
        const Cell cell = changed_.back();
        if (std::exchange(standing_[cell], Standing::Inside) == Standing::Pinned) {
            continue;
        }
        ++size_;
        for (const auto [source, number] : table_.entries(cell)) {
            safeNumbers_[source] += --leaks_[table_.indexOf(source, number)] == 0 ? 1 : 0;
        }
    }
}

} // namespace puzzlebox::maze
