#include "core/games/sliding/coach/plan_book.h"

#include <algorithm>

namespace puzzlebox::sliding {

std::optional<std::vector<Slide>> PlanBook::restFrom(const Board& board, const Goal& goal) {
    const std::scoped_lock lock(mutex_);
    std::optional<std::vector<Slide>> rest;
    auto used = plans_.begin();
    for (auto plan = plans_.begin(); plan != plans_.end(); ++plan) {
        if (plan->goal != goal) {
            continue;
        }
        Board reached = plan->start;
        for (std::span left = plan->moves; !left.empty(); left = left.subspan(1)) {
            if (reached == board && (!rest || left.size() < rest->size())) {
                rest.emplace(left.begin(), left.end());
                used = plan;
            }
            reached.apply(left.front());
        }
    }
    if (rest) {
        std::rotate(plans_.begin(), used, used + 1);
    }
    return rest;
}

void PlanBook::add(const Board& start, const Goal& goal, std::vector<Slide> moves) {
    constexpr std::size_t mostPlans = 16;
    const std::scoped_lock lock(mutex_);
    plans_.push_front({start, goal, std::move(moves)});
    if (plans_.size() > mostPlans) {
        plans_.pop_back();
    }
}

} // namespace puzzlebox::sliding
