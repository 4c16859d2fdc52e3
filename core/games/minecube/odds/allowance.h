#pragma once

#include "core/base/budget.h"

#include <cstdint>

namespace puzzlebox::minecube::counting {

/// The work and the memory left for counting one component.
class Allowance {
public:
    Allowance(Budget& budget, std::int64_t bytes) : budget_(budget), bytes_(bytes) {}

    /// Both return whether the work may go on.
    bool spend(std::uint64_t nodes) { return budget_.spend(nodes) && bytes_ >= 0; }
    bool take(std::int64_t bytes) {
        bytes_ -= bytes;
        return bytes_ >= 0;
    }

    void giveBack(std::int64_t bytes) { bytes_ += bytes; }
    std::int64_t bytesLeft() const { return bytes_; }
    bool exhausted() const { return budget_.exhausted() || bytes_ < 0; }

private:
    Budget& budget_;
    std::int64_t bytes_;
};

} // namespace puzzlebox::minecube::counting
