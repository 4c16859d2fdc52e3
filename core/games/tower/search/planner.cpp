#include "core/games/tower/search/planner.h"

#include "core/games/tower/search/climb.h"
#include "core/games/tower/world/walk.h"

#include <bit>
#include <limits>
#include <numeric>

namespace puzzlebox::tower {
namespace {

using Order = std::vector<int>;

/// A score counts HP in these parts. Each change of floor costs one, so that of two equally good
/// plans the one with less travel is preferred.
constexpr Points partsOfHp = 16;

struct Trial {
    /// The gates as they were opened, without the boss.
    Order order;
    Points score = std::numeric_limits<Points>::min();
    bool reachesBoss = false;
    std::optional<Points> hp;

    bool beats(const Trial& other) const {
        return hp.has_value() != other.hp.has_value() ? hp.has_value() : score > other.score;
    }
};

class Annealer {
public:
    Annealer(const GateGraph& graph, Rng& rng)
        : graph_(graph),
          rng_(rng),
          climb_(graph),
          potion_(std::max<Points>(
              graph.tower().gain(Item::RedPotion, graph.tower().floorCount() / 2).hp, 10)) {}

    Trial bestOf(std::span<const Order> drafts) {
        Trial best;
        Trial trial;
        for (const Order& draft : drafts) {
            play(graph_.gatesAt(draft), trial);
            best = trial.beats(best) ? trial : best;
        }
        if (!best.reachesBoss) {
            Order everything(graph_.firstWall());
            std::iota(everything.begin(), everything.end(), 0);
            play(everything, best);
        }
        return best;
    }

    Trial improve(Trial current, int trials, Budget& budget) {
        Trial best = current;
        Trial next;
        Order wish;
        for (int left = trials; left > 0 && budget.spend(); --left) {
            wish = current.order;
            mutate(wish);
            play(wish, next);
            // Each further `temperature` of loss halves the chance that it is accepted.
            const Points temperature = potion_ * partsOfHp / 4 * left / trials * left / trials;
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
        waitingSince_.assign(graph_.gates().size(), -1);
        for (int turn = 0; turn < std::ssize(wish); ++turn) {
            const int gate = wish[turn];
            if (gate == graph_.boss()) {
                continue;
            }
            if (climb_.isExposed(gate)) {
                openWithFollowers(gate, trial.order);
            } else {
                waitingSince_[gate] = turn;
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

    void openWithFollowers(int gate, Order& opened) {
        for (;;) {
            const std::size_t known = climb_.exposed().size();
            climb_.open(gate);
            opened.push_back(gate);
            for (const int found : std::span(climb_.exposed()).subspan(known)) {
                if (waitingSince_[found] >= 0) {
                    ready_.push_back(found);
                }
            }
            if (ready_.empty()) {
                return;
            }
            const auto first = std::ranges::min_element(
                ready_, {}, [this](int each) { return waitingSince_[each]; });
            gate = *first;
            ready_.erase(first);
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
            const int next = floorOf(graph_.gates()[gate].place);
            trial.score -= std::exchange(floor, next) != next ? 1 : 0;
        }
    }

    void mutate(Order& order) {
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

    /// A position from 0 to `last`, more often than not close to `from`.
    int around(int from, int last) {
        return rng_.chance(35) ? rng_.between(0, last)
                               : std::clamp(from + rng_.between(-10, 10), 0, last);
    }

    /// Most likely one that the order leaves shut, and that could stand in for `rival`.
    int shutGate(const Order& order, int rival) {
        const std::vector<GateGraph::Gate>& gates = graph_.gates();
        const bool wall = graph_.firstWall() < std::ssize(gates) && rng_.chance(25);
        const int first = wall ? graph_.firstWall() : 0;
        const int last = (wall ? static_cast<int>(gates.size()) : graph_.firstWall()) - 1;
        int gate = first;
        for (int attempt = 0; attempt < 16; ++attempt) {
            gate = rng_.between(first, last);
            const bool related = rival < 0 || gates[gate].tile == gates[rival].tile ||
                                 floorOf(gates[gate].place) == floorOf(gates[rival].place);
            if (related && std::ranges::find(order, gate) == order.end()) {
                break;
            }
        }
        return gate;
    }

    /// Puts a gate at a position, usually with the gates that lead to it.
    void bring(Order& order, int gate, int position) {
        for (int left = rng_.chance(30) ? 1 : 5; left > 0 && gate >= 0; --left) {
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
    std::vector<int> waitingSince_;
    Order ready_;
};

} // namespace

Plan anneal(const GateGraph& graph, std::span<const std::vector<int>> drafts, int effort, Rng& rng,
            Budget& budget) {
    Annealer annealer(graph, rng);
    const Trial draft = annealer.bestOf(drafts);
    if (!draft.reachesBoss) {
        return {};
    }
    Trial best = annealer.improve(draft, effort * graph.firstWall(), budget);
    best.order.push_back(graph.boss());
    return {graph.placesOf(best.order), best.hp};
}

std::optional<Route> routeThrough(const Tower& tower, State state, std::span<const int> places) {
    Route route;
    const auto follow = [&](const std::optional<Route>& moves) {
        Result<State> next = moves ? after(tower, state, *moves) : std::unexpected(Message());
        if (next) {
            state = std::move(*next);
            route.insert(route.end(), moves->begin(), moves->end());
        }
        return next.has_value();
    };
    for (const int place : places) {
        if (tileAt(tower, state, place).isWalkable() || !follow(sweep(tower, state)) ||
            !follow(wayTo(tower, state, place)) || !follow(Route{strikeAt(tower, state, place)})) {
            return std::nullopt;
        }
    }
    return route;
}

Plan findWin(const Tower& tower, const State& state, Help help,
             std::span<const std::vector<int>> drafts, int effort, Budget& budget) {
    // The graph takes it that the hero can return to where he stands, which after a flight may be
    // untrue. So a plan that the rules refuse is made again, as from the stairs.
    State fromStairs = after(tower, state, sweep(tower, state)).value();
    fromStairs.place = tower.stairsDown(0);
    Rng rng(1);
    for (const State& from : {state, fromStairs}) {
        Plan plan = anneal(GateGraph(tower, from, help), drafts, effort, rng, budget);
        if (!plan.hp) {
            return plan;
        }
        if (const std::optional<Route> route = routeThrough(tower, state, plan.places)) {
            plan.hp = after(tower, state, *route)->hero.hp;
            return plan;
        }
    }
    return {};
}

} // namespace puzzlebox::tower
