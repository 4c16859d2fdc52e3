#pragma once

#include <atomic>
#include <cstdint>
#include <limits>

namespace puzzlebox {

/// How far a result of slow work can be trusted.
enum class Certainty { Proven, Approximate, OutOfBudget };

/// Bounds slow work in nodes, never in seconds, so that its result is the same on every machine.
/// One thread spends; any thread may cancel and read the progress.
class Budget {
public:
    static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

    explicit Budget(std::uint64_t limit = unlimited) : limit_(limit) {}

    /// A share of another budget: it ends at its own limit, or when the other does.
    Budget(std::uint64_t limit, Budget& whole) : limit_(limit), whole_(&whole) {}

    /// Returns whether the work may go on.
    bool spend(std::uint64_t nodes = 1) {
        spent_ += nodes;
        if (whole_ != nullptr) {
            whole_->spend(nodes);
        }
        return !exhausted();
    }

    bool exhausted() const {
        return spent_ > limit_ || cancelled() || (whole_ != nullptr && whole_->exhausted());
    }
    std::uint64_t spent() const { return spent_; }

    void cancel() { cancelled_.store(true, std::memory_order_relaxed); }
    bool cancelled() const {
        return cancelled_.load(std::memory_order_relaxed) ||
               (whole_ != nullptr && whole_->cancelled());
    }

    /// From 0 to 1, for a progress bar.
    void setProgress(float share) { progress_.store(share, std::memory_order_relaxed); }
    float progress() const { return progress_.load(std::memory_order_relaxed); }

private:
    std::uint64_t limit_;
    std::uint64_t spent_ = 0;
    Budget* whole_ = nullptr;
    std::atomic<bool> cancelled_ = false;
    std::atomic<float> progress_ = 0;
};

} // namespace puzzlebox
