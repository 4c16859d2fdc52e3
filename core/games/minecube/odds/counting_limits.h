#pragma once

#include "core/base/budget.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace puzzlebox::minecube::counting {

/// The work and the memory left for counting one component.
class CountingLimits {
public:
    CountingLimits(Budget& budget, std::int64_t bytes) : budget_(budget), bytes_(bytes) {}

    /// Both return whether the work may go on.
    bool spend(std::uint64_t nodes) { return budget_.spend(nodes) && bytes_ >= 0; }
    bool take(std::int64_t bytes) {
        bytes_ -= bytes;
        return bytes_ >= 0;
    }

    void giveBack(std::int64_t bytes) { bytes_ += bytes; }
    std::int64_t bytesLeft() const { return bytes_; }

    /// Fills an empty vector a piece at a time: fresh memory is slow enough to delay a
    /// cancellation.
    template <class Item>
    bool fill(std::vector<Item>& items, std::size_t count, const Item& value) {
        items.reserve(count);
        while (items.size() < count) {
            const std::size_t piece = std::min<std::size_t>(count - items.size(), 1 << 15);
            items.insert(items.end(), piece, value);
            if (!spend(piece * sizeof(Item) / 4)) {
                return false;
            }
        }
        return true;
    }

private:
    Budget& budget_;
    std::int64_t bytes_;
};

} // namespace puzzlebox::minecube::counting
