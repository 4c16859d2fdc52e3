#include "core/games/minecube/odds/join_tree.h"

#include "core/base/rng.h"
#include "core/games/minecube/odds/forecast.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <queue>
#include <tuple>
#include <utility>

namespace puzzlebox::minecube::counting {

namespace {

/// How many of its neighbours a new region is considered for joining with.
constexpr int neighboursTried = 4;
/// At the start of annealing, a join may become worse by up to this share.
constexpr double initialHeat = 0.5;
/// The nodes spent on annealing are this times the forecast cost to the power 3/4: the higher a
/// forecast, the more it overstates.
constexpr double annealingEffort = 25;
constexpr double mostAnnealing = 6e7;

double joinCost(double firstRows, double secondRows, double joinedRows) {
    return std::sqrt(firstRows * secondRows * joinedRows) + 2 * joinedRows;
}

/// Always makes the join that adds the fewest rows.
class GreedyPlanner {
public:
    GreedyPlanner(const Component& component, Forecast& forecast)
        : boxCount_(static_cast<int>(component.boxes.size())),
          forecast_(forecast),
          regions_(2 * boxCount_ - 1) {
        for (const Sum& sum : component.sums) {
            regionsOn_.push_back(sum.boxes);
        }
        for (int box = 0; box < boxCount_; ++box) {
            regions_[box] = {component.boxes[box].sums, component.capacity(box) + 1.0};
        }
    }

    std::optional<JoinTree> plan(Budget& budget) {
        JoinTree tree;
        // The newest region always has an offer that stands, so the offers never run out.
        for (int region = 0; region < regions_.size(); ++region) {
            if (region >= boxCount_) {
                tree.push_back(takeBestOffer(region));
            }
            makeOffers(region);
            if (!budget.spend(1000 + forecast_.takeWork())) {
                return std::nullopt;
            }
        }
        return tree;
    }

private:
    struct Region {
        /// The open ones, in ascending order.
        std::vector<int> sums;
        double rows = 0;
        bool joined = false;
        /// The sums in common with the region that is making offers; zero in between.
        int shared = 0;
    };

    void makeOffers(int region) {
        const Region& own = regions_[region];
        std::vector<std::pair<double, int>> neighbours;
        for (const int sum : own.sums) {
            for (const int other : regionsOn_[sum]) {
                if (other != region && regions_[other].shared++ == 0) {
                    neighbours.emplace_back(0, other);
                }
            }
        }
        for (auto& [distance, other] : neighbours) {
            const double shared = std::exchange(regions_[other].shared, 0);
            const auto [fewer, more] = std::minmax({own.sums.size(), regions_[other].sums.size()});
            distance = -shared / fewer - shared / (2 * more);
        }
        const int tried = std::min<int>(neighbours.size(), neighboursTried);
        std::ranges::partial_sort(neighbours, neighbours.begin() + tried);
        for (int index = 0; index < tried; ++index) {
            const int other = neighbours[index].second;
            offers_.emplace(own.rows + regions_[other].rows - forecast_.rows(region, other), region,
                            other);
        }
    }

    std::array<int, 2> takeBestOffer(int whole) {
        while (true) {
            const auto [rowsSaved, first, second] = offers_.top();
            offers_.pop();
            if (!regions_[first].joined && !regions_[second].joined) {
                unite(whole, first, second);
                return {first, second};
            }
        }
    }

    void unite(int whole, int first, int second) {
        regions_[first].joined = true;
        regions_[second].joined = true;
        regions_[whole].rows = forecast_.rows(first, second);
        forecast_.unite(whole, first, second);
        std::vector<int>& sums = regions_[whole].sums;
        std::ranges::set_union(regions_[first].sums, regions_[second].sums,
                               std::back_inserter(sums));
        for (const int sum : sums) {
            std::erase_if(regionsOn_[sum], [&](int region) { return regions_[region].joined; });
            regionsOn_[sum].push_back(whole);
        }
        std::erase_if(sums, [&](int sum) { return regionsOn_[sum].size() == 1; });
    }

    int boxCount_;
    Forecast& forecast_;
    std::vector<Region> regions_;
    /// By sum: the regions that have some of its cells and are not joined yet.
    std::vector<std::vector<int>> regionsOn_;
    /// The rows that a join would save, and its two regions.
    std::priority_queue<std::tuple<double, int, int>> offers_;
};

/// Improves a tree by rotations, accepting ever smaller setbacks.
class Annealer {
public:
    Annealer(const Component& component, Forecast& forecast, const JoinTree& tree)
        : boxCount_(static_cast<int>(component.boxes.size())),
          forecast_(forecast),
          parts_(boxCount_) {
        for (int box = 0; box < boxCount_; ++box) {
            rows_.push_back(component.capacity(box) + 1);
        }
        adopt(tree);
        keepAsBest();
    }

    const JoinTree& best() const { return best_; }

    /// The nodes that annealing deserves in all, going by the best tree so far.
    double worthwhileNodes() const {
        return std::min(mostAnnealing,
                        annealingEffort * std::sqrt(bestCost_ * std::sqrt(bestCost_)));
    }

    /// Starts from the best tree. Fails if the budget ends.
    bool anneal(int sweeps, Budget& budget) {
        adopt(best_);
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            const double heat = initialHeat * std::max(0.0, 1 - 1.1 * sweep / sweeps);
            const double negligible = bestCost_ / (50 * boxCount_);
            for (int region = boxCount_; region < parts_.size(); ++region) {
                tryRotation(region, heat, negligible);
            }
            if (cost() < bestCost_) {
                keepAsBest();
            }
            if (!budget.spend(10 * boxCount_ + forecast_.takeWork())) {
                return false;
            }
        }
        return true;
    }

private:
    void adopt(const JoinTree& tree) {
        parts_.resize(boxCount_);
        rows_.resize(boxCount_);
        for (const auto [first, second] : tree) {
            rows_.push_back(forecast_.rows(first, second));
            forecast_.unite(static_cast<int>(parts_.size()), first, second);
            parts_.push_back({first, second});
        }
    }

    double cost() const {
        double total = 0;
        for (int region = boxCount_; region < parts_.size(); ++region) {
            total += joinCost(rows_[parts_[region][0]], rows_[parts_[region][1]], rows_[region]);
        }
        return total;
    }

    /// Considers turning ((kept, moved), other) into ((kept, other), moved).
    void tryRotation(int region, double heat, double negligible) {
        const std::uint64_t draw = rng_.next();
        auto [inner, other] = parts_[region];
        if (inner < boxCount_ || (other >= boxCount_ && (draw & 1) != 0)) {
            std::swap(inner, other);
        }
        if (inner < boxCount_) {
            return;
        }
        auto [kept, moved] = parts_[inner];
        if ((draw & 2) != 0) {
            std::swap(kept, moved);
        }
        const double before = joinCost(rows_[kept], rows_[moved], rows_[inner]) +
                              joinCost(rows_[inner], rows_[other], rows_[region]);
        // Joins that hardly matter get a quarter of the attention.
        if (before < negligible && (draw & 12) != 0) {
            return;
        }
        const double rows = forecast_.rows(kept, other);
        const double after =
            joinCost(rows_[kept], rows_[other], rows) + joinCost(rows, rows_[moved], rows_[region]);
        const double luck = static_cast<double>(draw >> 48) / 65536;
        if (after - before <= heat * luck * luck * luck * (before + negligible)) {
            forecast_.unite(inner, kept, other);
            rows_[inner] = rows;
            parts_[inner] = {kept, other};
            parts_[region] = {inner, moved};
        }
    }

    void keepAsBest() {
        bestCost_ = cost();
        best_.clear();
        appendToBest(static_cast<int>(parts_.size()) - 1);
    }

    /// Depth first, so that few tables are waiting at any time. Returns the region's new number.
    int appendToBest(int region) {
        if (region < boxCount_) {
            return region;
        }
        const int first = appendToBest(parts_[region][0]);
        const int second = appendToBest(parts_[region][1]);
        best_.push_back({first, second});
        return boxCount_ + static_cast<int>(best_.size()) - 1;
    }

    int boxCount_;
    Forecast& forecast_;
    // By region; the whole component is the last.
    std::vector<std::array<int, 2>> parts_;
    std::vector<double> rows_;
    JoinTree best_;
    double bestCost_ = 0;
    Rng rng_{1};
};

} // namespace

std::optional<JoinTree> planJoins(const Component& component, Budget& budget) {
    if (budget.exhausted()) {
        return std::nullopt;
    }
    const std::uint64_t start = budget.spent();
    Forecast forecast(component);
    const std::optional<JoinTree> greedy = GreedyPlanner(component, forecast).plan(budget);
    if (!greedy) {
        return std::nullopt;
    }
    Annealer annealer(component, forecast, *greedy);
    for (int sweeps = 8; budget.spent() - start < annealer.worthwhileNodes();
         sweeps += sweeps / 2) {
        if (!annealer.anneal(sweeps, budget)) {
            return std::nullopt;
        }
    }
    return annealer.best();
}

} // namespace puzzlebox::minecube::counting
