#include "core/games/maze/generator/itinerary.h"

#include <algorithm>
#include <cstdlib>

namespace puzzlebox::maze {
namespace {

class Tour {
public:
    Tour(const Shape& shape, Rng& rng) : shape_(shape), rng_(rng), last_(shape.boardCount() - 1) {
        for (int board = 0; board <= last_; ++board) {
            places_.push_back(shape.placeOf(shape.firstOf(board)));
            if (board != 0 && board != last_) {
                waiting_.push_back(board);
            }
        }
        rng.shuffle(waiting_);
    }

    std::vector<Leg> plan(int portals) {
        while (!waiting_.empty()) {
            if (rng_.below(static_cast<int>(waiting_.size()) + 1) < portals) {
                --portals;
                go(Move::portal(), waiting_.back());
            } else {
                stepTowards(nearestWaiting());
            }
        }
        for (; portals > 0; --portals) {
            go(Move::portal(), portals == 1 ? last_ : rng_.between(0, last_));
        }
        while (here() != last_) {
            stepTowards(last_);
        }
        return legs_;
    }

private:
    int here() const { return legs_.back().board; }

    int distance(int one, int other) const {
        int sum = 0;
        for (const int axis : {Shape::Across, Shape::Down, Shape::Layer}) {
            sum += std::abs(places_[one][axis] - places_[other][axis]);
        }
        return sum;
    }

    /// Of equally near boards, one far from the last, so that few are left behind.
    int nearestWaiting() const {
        return std::ranges::min(waiting_, {}, [this](int board) {
            return std::pair(distance(here(), board), -distance(board, last_));
        });
    }

    void stepTowards(int target) {
        std::array order = ways;
        rng_.shuffle(order);
        for (const Way way : order) {
            const std::optional<Cell> next = shape_.beyond(shape_.firstOf(here()), way);
            if (next && distance(shape_.boardOf(*next), target) < distance(here(), target)) {
                go(Move::link(way), shape_.boardOf(*next));
                return;
            }
        }
    }

    void go(Move exit, int board) {
        legs_.back().exit = exit;
        legs_.push_back({board});
        std::erase(waiting_, board);
    }

    const Shape& shape_;
    Rng& rng_;
    int last_;
    std::vector<Shape::Place> places_;
    /// The boards between the first and the last that are still to be visited.
    std::vector<int> waiting_;
    std::vector<Leg> legs_{Leg{}};
};

} // namespace

std::vector<Leg> planItinerary(const Shape& shape, int portals, Rng& rng) {
    return Tour(shape, rng).plan(portals);
}

} // namespace puzzlebox::maze
