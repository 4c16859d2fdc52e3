#include "core/games/tower/search/annealer.h"

#include "core/games/tower/search/climb.h"

#include <bit>
#include <numeric>

namespace puzzlebox::tower {
namespace {

using Order = std::vector<int>;

/// A score counts HP in these parts. Each change of floor costs one, so that of two equally good
/// plans the one with less travel is preferred.
constexpr Points partsOfHp = 16;
/// Of one change, each of which finds a missing key or tool.
constexpr int mostRepairs = 3;

/// In gates.
constexpr int longestDetour = 5;

struct Trial {
    /// The gates as they were opened, without the boss.
    Order order;
    Points score = std::numeric_limits<Points>::min();
    bool reachesBoss = false;
    std::optional<Points> hp;

    bool beats(const Trial& other) const {
        return hp != other.hp ? hp > other.hp : score > other.score;
    }
};

class Annealer {
public:
    Annealer(const GateGraph& graph, Rng& rng)
        : graph_(graph),
          rng_(rng),
          climb_(graph),
          potion_(std::max<Points>(
              graph.tower().gain(Item::RedPotion, graph.tower().floorCount() / 2).hp, 10)) {
        floors_.reserve(graph.gates().size());
        for (const GateGraph::Gate& gate : graph.gates()) {
            floors_.push_back(floorOf(placeOf(gate.step)));
        }
        for (const GateGraph::Region& region : graph.regions()) {
            // Doors and monsters come first, unless the region is sealed.
            const auto ways = std::ranges::count_if(
                region.gates, [&](int gate) { return gate < graph.firstWall(); });
            for (int item = 0; item < carriedCount; ++item) {
                if (region.carried.counts[item] > 0 && !region.gates.empty()) {
                    sources_[item].push_back(
                        {region.gates.begin(),
                         ways > 0 ? region.gates.begin() + ways : region.gates.end()});
                }
            }
        }
    }

    Trial bestOf(std::span<const Order> drafts) {
        Trial best;
        Trial trial;
        for (const Order& draft : drafts) {
            play(graph_.gatesAt(draft), trial);
            best = trial.beats(best) ? trial : best;
        }
        // Failing those, a draft and then every door and monster; failing that, every tool too.
        for (const int count : {graph_.firstWall(), static_cast<int>(graph_.gates().size())}) {
            if (!best.reachesBoss) {
                Order wish = drafts.empty() ? Order() : graph_.gatesAt(drafts.back());
                wish.resize(wish.size() + count);
                std::iota(wish.end() - count, wish.end(), 0);
                play(wish, best);
            }
        }
        return best;
    }

    Trial improve(Trial current, Cooling cooling, Budget& budget) {
        const Points hottest = potion_ * partsOfHp * cooling.heat / 100;
        Trial best = current;
        Trial next;
        Order wish;
        for (std::int64_t left = cooling.trials; left > 0 && budget.spend(); --left) {
            wish = current.order;
            mutate(wish);
            play(wish, next);
            for (int repairs = 0; repairs < mostRepairs && next.reachesBoss && climb_.firstUnpaid();
                 ++repairs) {
                wish = next.order;
                provideFor(*climb_.firstUnpaid(), wish);
                play(wish, next);
                --left;
            }
            // Each further `temperature` of loss halves the chance that it is accepted.
            const Points temperature = hottest * left / cooling.trials * left / cooling.trials;
            const int halvings = std::countr_zero(rng_.next());
            if (next.reachesBoss && next.score + temperature * halvings >= current.score) {
                std::swap(current, next);
                if (current.beats(best)) {
                    best = current;
                }
            }
        }
        return best;
    }

private:
    /// Opens the wished gates in order. One that is out of reach at its turn waits until it is
    /// exposed, so moving or dropping a gate takes all that lies behind it along.
    void play(const Order& wish, Trial& trial) {
        climb_.restart();
        trial.order.clear();
        waiting_.clear();
        awaited_.assign(graph_.gates().size() + graph_.regions().size(), 0);
        for (const int gate : wish) {
            if (gate == graph_.boss()) {
                continue;
            }
            if (!climb_.isExposed(gate)) {
                wait(gate);
            } else if (open(gate, trial.order)) {
                openWaiting(trial.order);
            }
        }
        trial.hp.reset();
        trial.score = std::numeric_limits<Points>::min();
        trial.reachesBoss = climb_.isExposed(graph_.boss());
        if (trial.reachesBoss) {
            climb_.open(graph_.boss());
            judge(trial);
        }
    }

    void wait(int gate) {
        waiting_.push_back(gate);
        for (const int other : graph_.gates()[gate].gates) {
            awaited_[other] = 1;
        }
        for (const int region : graph_.gates()[gate].regions) {
            awaited_[graph_.gates().size() + region] = 1;
        }
    }

    /// Returns whether a waiting gate may have come within reach.
    bool open(int gate, Order& opened) {
        if (climb_.isPointless(gate)) {
            return false;
        }
        const std::size_t known = climb_.entered().size();
        climb_.open(gate);
        opened.push_back(gate);
        return !waiting_.empty() &&
               (awaited_[gate] != 0 ||
                std::ranges::any_of(std::span(climb_.entered()).subspan(known), [this](int region) {
                    return awaited_[graph_.gates().size() + region] != 0;
                }));
    }

    void openWaiting(Order& opened) {
        for (bool again = true; again;) {
            again = false;
            std::size_t kept = 0;
            for (const int gate : waiting_) {
                if (!climb_.isExposed(gate)) {
                    waiting_[kept++] = gate;
                } else if (open(gate, opened)) {
                    again = again || kept > 0;
                }
            }
            waiting_.resize(kept);
        }
    }

    void judge(Trial& trial) const {
        const Points debt = 3 * climb_.missingHp() + 12 * potion_ * climb_.missingMeans();
        if (debt == 0) {
            trial.hp = climb_.hero().hp;
        }
        trial.score = (climb_.hero().hp - debt) * partsOfHp;
        int floor = 0;
        for (const int gate : trial.order) {
            trial.score -= std::exchange(floor, floors_[gate]) != floors_[gate] ? 1 : 0;
        }
    }

    void mutate(Order& order) {
        if (graph_.firstWall() < std::ssize(graph_.gates()) && rng_.chance(20)) {
            moveTool(order);
            return;
        }
        const int size = static_cast<int>(order.size());
        const int kind = size == 0 ? 99 : rng_.below(100);
        const int from = size == 0 ? 0 : rng_.below(size);
        if (kind < 35) {
            bring(order, order[from], around(from, size));
        } else if (kind < 55) {
            const int length = std::min(rng_.between(2, 5), size - from);
            const int to = around(from, size - length);
            const auto at = [&](int index) { return order.begin() + index; };
            if (to < from) {
                std::rotate(at(to), at(from), at(from + length));
            } else {
                std::rotate(at(from), at(from + length), at(to + length));
            }
        } else if (kind < 65) {
            order.erase(order.begin() + from);
        } else if (kind < 85) {
            // One gate for another: a key spent elsewhere, or another way into the same room.
            const int other = shutGate(order, order[from]);
            order.erase(order.begin() + from);
            bring(order, other, rng_.chance(60) ? from : around(from, size - 1));
        } else {
            const int other = shutGate(order, -1);
            bring(order, other, rng_.chance(30) ? size : from);
        }
    }

    /// Finds the key or tool that a gate lacks. A change that needs several such detours would
    /// otherwise never be made, since each costs something by itself.
    void provideFor(int unpaid, Order& order) {
        const Item item = graph_.gates()[unpaid].price();
        const auto at = std::ranges::find(order, unpaid);
        const auto position = static_cast<int>(at - order.begin());
        const auto isAhead = [&](int gate) { return std::find(order.begin(), at, gate) != at; };
        const std::vector<std::span<const int>>& sources = sources_[indexOf(item)];
        for (int attempt = sources.empty() || rng_.chance(35) ? 0 : 8; attempt > 0; --attempt) {
            const std::span<const int> ways = rng_.pick(sources);
            if (floors_[ways.front()] <= floors_[unpaid] + 1 + attempt % 2 * mostFloors &&
                std::ranges::none_of(ways, isAhead)) {
                bring(order, rng_.pick(ways), position, longestDetour);
                return;
            }
        }
        // Or another gate goes without, for now or for good.
        const auto isRival = [&](int gate) {
            const GateGraph::Gate& node = graph_.gates()[gate];
            return node.tile.kind != Tile::Kind::Monster && node.price() == item;
        };
        int skipped = rng_.below(static_cast<int>(std::count_if(order.begin(), at + 1, isRival)));
        const auto rival =
            std::ranges::find_if(order, [&](int gate) { return isRival(gate) && skipped-- == 0; });
        const int gate = *rival;
        order.erase(rival);
        if (rng_.chance(50)) {
            order.insert(order.begin() + rng_.between(position, static_cast<int>(order.size())),
                         gate);
        }
    }

    /// Uses a tool somewhere, usually in place of another use of its kind.
    void moveTool(Order& order) {
        const int tool =
            rng_.between(graph_.firstWall(), static_cast<int>(graph_.gates().size()) - 1);
        const auto isAlike = [&](int gate) {
            return gate >= graph_.firstWall() &&
                   (gate < graph_.firstFlight()) == (tool < graph_.firstFlight());
        };
        int position = rng_.between(0, static_cast<int>(order.size()));
        if (const auto uses = static_cast<int>(std::ranges::count_if(order, isAlike));
            uses > 0 && rng_.chance(80)) {
            int skipped = rng_.below(uses);
            const auto old = std::ranges::find_if(
                order, [&](int gate) { return isAlike(gate) && skipped-- == 0; });
            position =
                rng_.chance(50) ? static_cast<int>(old - order.begin()) : std::max(position - 1, 0);
            // What the tool led to may still be worth its ordinary price.
            const GateGraph::Gate& given = graph_.gates()[*old];
            const std::vector<int>& ways = gatesAround(given);
            if (!ways.empty() && rng_.chance(60)) {
                *old = rng_.pick(ways);
            } else {
                order.erase(old);
            }
        }
        order.insert(order.begin() + position, tool);
        if (const std::vector<int>& ways = gatesAround(graph_.gates()[tool]);
            !ways.empty() && rng_.chance(50)) {
            // A gate that it gets round.
            const int spared = rng_.pick(ways);
            if (spared != tool) {
                std::erase(order, spared);
            }
        }
    }

    /// The gates of a region that a tool leads to.
    const std::vector<int>& gatesAround(const GateGraph::Gate& tool) {
        if (isFlight(tool.step)) {
            return graph_.regions()[tool.landing].gates;
        }
        return tool.regions.empty() ? tool.gates : graph_.regions()[rng_.pick(tool.regions)].gates;
    }

    /// A position from 0 to `last`, more often than not close to `from`.
    int around(int from, int last) {
        return rng_.chance(35) ? rng_.between(0, last)
                               : std::clamp(from + rng_.between(-10, 10), 0, last);
    }

    /// Most likely a door or a monster that the order leaves shut, and that could stand in for
    /// `rival`.
    int shutGate(const Order& order, int rival) {
        const std::vector<GateGraph::Gate>& gates = graph_.gates();
        int gate = 0;
        for (int attempt = 0; attempt < 16; ++attempt) {
            gate = rng_.below(graph_.firstWall());
            const bool related = rival < 0 || gates[gate].tile == gates[rival].tile ||
                                 floors_[gate] == floors_[rival];
            if (related && std::ranges::find(order, gate) == order.end()) {
                break;
            }
        }
        return gate;
    }

    /// Puts a gate at a position, usually with the gates that lead to it.
    void bring(Order& order, int gate, int position) {
        bring(order, gate, position, rng_.chance(30) ? 1 : longestDetour);
    }

    void bring(Order& order, int gate, int position, int most) const {
        for (int left = most; left > 0 && gate >= 0; --left) {
            const auto found = std::ranges::find(order, gate);
            if (found != order.end()) {
                position -= found - order.begin() < position ? 1 : 0;
                order.erase(found);
            }
            order.insert(order.begin() + position, gate);
            gate = graph_.gates()[gate].parent;
            if (std::find(order.begin(), order.begin() + position, gate) !=
                order.begin() + position) {
                return;
            }
        }
    }

    const GateGraph& graph_;
    Rng& rng_;
    Climb climb_;
    /// The scale of the tower's HP.
    Points potion_;
    /// By gate.
    std::vector<int> floors_;
    /// By carried item: for each region that holds one, its gates.
    std::array<std::vector<std::span<const int>>, carriedCount> sources_;
    Order waiting_;
    /// By gate, and then by region: whether a waiting gate is next to it.
    std::vector<std::uint8_t> awaited_;
};

} // namespace

Plan anneal(const GateGraph& graph, std::span<const std::vector<int>> drafts, Cooling cooling,
            Rng& rng, Budget& budget) {
    Annealer annealer(graph, rng);
    const Trial draft = annealer.bestOf(drafts);
    if (!draft.reachesBoss) {
        return {};
    }
    Trial best = annealer.improve(draft, cooling, budget);
    best.order.push_back(graph.boss());
    return {graph.stepsOf(best.order), best.hp};
}

} // namespace puzzlebox::tower
