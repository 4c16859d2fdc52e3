#include "core/games/tower/teacher/drill.h"

#include "core/base/rng.h"
#include "core/games/tower/search/climb.h"
#include "core/games/tower/search/planner.h"
#include "core/games/tower/teacher/cut.h"
#include "core/games/tower/teacher/judging.h"
#include "core/games/tower/world/walk.h"

namespace puzzlebox::tower {
namespace {

constexpr int cutsTried = 4000;
/// The search ends early once it has had this many to choose from.
constexpr int cutsCompared = 40;
/// In per cent of the best final HP. A smaller difference is a matter of sums, and of no idea.
constexpr Points leastDrillLoss = 5;

/// A critical and more defence are both reasons to fetch gems first.
bool areAlike(Loss::Cause one, Loss::Cause other) {
    const auto wantsGems = [](Loss::Cause cause) {
        return cause == Loss::Cause::CriticalMissed || cause == Loss::Cause::DefenceMissed;
    };
    return one == other || (wantsGems(one) && wantsGems(other));
}

/// Those with no item and no other gate behind them, which nobody would choose.
int deadEndsOf(const Tower& tower) {
    const GateGraph graph(tower, startOf(tower), Help::GreenKeys);
    const auto leadsOn = [&](int index) {
        const GateGraph::Region& region = graph.regions()[index];
        return index != 0 && (!region.items.empty() || region.gates.size() > 1);
    };
    return static_cast<int>(std::ranges::count_if(graph.gates(), [&](const GateGraph::Gate& gate) {
        return gate.tile != Tile::monster(tower.boss()) && gate.gates.empty() &&
               std::ranges::none_of(gate.regions, leadsOn);
    }));
}

/// Draws cuts of a position at random, and rates them.
class Cutter {
public:
    struct Rated {
        DrillTower drill;
        std::vector<int> steps;
        int merit = 0;
    };

    /// `line` holds the steps of the better route, from a position without chores.
    Cutter(const Tower& whole, const State& state, int played, std::vector<int> line,
           Loss::Cause cause)
        : whole_(whole),
          state_(state),
          graph_(whole, state, Help::GreenKeys),
          played_(played),
          line_(std::move(line)),
          cause_(cause) {}

    /// Empty if this draw makes no drill.
    std::optional<Rated> next() {
        Cut cut{.floors = drawFloors(), .bag = state_.hero.bag};
        if (!drawGates(cut)) {
            return std::nullopt;
        }
        drawKeys(cut);
        std::optional<Tower> tower = cutOut(whole_, state_, cut);
        return tower ? rated(cut, std::move(*tower)) : std::nullopt;
    }

private:
    bool isBoss(int place) const { return whole_[place] == Tile::monster(whole_.boss()); }
    int rankInLine(int place) const {
        return static_cast<int>(std::ranges::find(line_, place) - line_.begin());
    }
    bool isInLine(int place) const { return rankInLine(place) < std::ssize(line_); }

    /// That of the mistake, and perhaps one to which the better route soon goes.
    std::vector<int> drawFloors() {
        const int own = floorOf(played_);
        const int soon = std::min(rankInLine(played_) + 1, static_cast<int>(line_.size()));
        const int other = rng_.chance(35) ? own : floorOf(placeOf(line_[rng_.below(soon)]));
        return own == other ? std::vector{own}
                            : std::vector{std::min(own, other), std::max(own, other)};
    }

    /// The gates that could join a cut. Those of the better route are there more than once.
    std::vector<int> frontierOf(const Climb& climb, const Cut& cut) const {
        std::vector<int> frontier;
        for (int gate = 0; gate < graph_.firstWall(); ++gate) {
            const int place = graph_.gates()[gate].step;
            if (std::ranges::count(cut.floors, floorOf(place)) > 0 && climb.isExposed(gate)) {
                const int rank = rankInLine(place);
                const int weight = !isInLine(place)        ? 1
                                   : rank == 0             ? 10
                                   : rank < mostDrillGates ? 5
                                                           : 3;
                frontier.insert(frontier.end(), weight, place);
            }
        }
        return frontier;
    }

    /// Grows the cut from the gate that was played, and ends it with a boss.
    bool drawGates(Cut& cut) {
        Climb climb(graph_);
        const auto keep = [&](int place) {
            cut.gates.push_back(place);
            climb.open(graph_.gatesAt(std::array{place}).front());
        };
        if (!isBoss(played_)) {
            keep(played_);
        }
        for (const int size = rng_.between(2, mostDrillGates - 1); std::ssize(cut.gates) < size;) {
            std::vector<int> frontier = frontierOf(climb, cut);
            std::erase_if(frontier, [this](int place) { return isBoss(place); });
            if (frontier.empty()) {
                break;
            }
            keep(rng_.pick(frontier));
        }

        std::vector<int> places = frontierOf(climb, cut);
        if (cut.floors.back() + 1 < whole_.floorCount()) {
            places.insert(places.end(), 3, whole_.stairsUp(cut.floors.back()));
        }
        if (places.empty()) {
            return false;
        }
        cut.bossPlace = isBoss(played_) ? played_ : rng_.pick(places);
        cut.boss = isBoss(cut.bossPlace) ? whole_.monsters.back() : drawStandIn();
        return true;
    }

    /// He stands for all the fights that are cut away, so he is long enough for gems to be of use.
    Monster drawStandIn() {
        const Hero& hero = state_.hero;
        const Points turns = rng_.pick(std::array{11, 21, 41});
        const Points cost = hero.hp * rng_.pick(std::array{50, 80, 110}) / 100;
        Monster boss = whole_.monsters.back();
        boss.specials = {};
        boss.def = hero.atk / 2;
        boss.hp = std::clamp<Points>(turns * (hero.atk - boss.def), 1, largestAttribute);
        boss.atk = std::min(hero.def + std::max<Points>(cost / (turns - 1), 1), largestAttribute);
        return boss;
    }

    /// A key is worth thinking about only while there are more doors than keys.
    void drawKeys(Cut& cut) {
        if (whole_[played_].kind == Tile::Kind::Door) {
            const auto doors = std::ranges::count_if(
                cut.gates, [this](int place) { return whole_[place] == whole_[played_]; });
            int& keys = cut.bag[whole_[played_].item()];
            keys = std::min(keys, rng_.between(1, std::max(static_cast<int>(doors) - 1, 1)));
        }
    }

    /// Whether a plan in a cut opens only what the better route of the whole tower opens.
    bool followsLine(const Cut& cut, const Plan& plan) const {
        return std::ranges::all_of(plan.steps, [&](int step) {
            return cut.outer(step) == cut.bossPlace || isInLine(cut.outer(step));
        });
    }

    std::optional<Rated> rated(const Cut& cut, Tower tower) const {
        const Plan best = bestPlanFrom(tower, startOf(tower));
        if (!best.hp || best.steps.size() < 2 || !followsLine(cut, best)) {
            return std::nullopt;
        }
        const State ready = afterChores(tower, startOf(tower));
        const std::vector<Opening> openings = openingsAt(tower, ready);
        const auto mistake = std::ranges::find(openings, cut.inner(played_), &Opening::place);
        const std::optional<Slip> slip =
            mistake == openings.end() ? std::nullopt
                                      : slipBetween(tower, ready, mistake->place, mistake->next);
        if (!slip || !areAlike(slip->loss.cause, cause_) ||
            100 * (slip->hpBefore - slip->hpAfter) < leastDrillLoss * slip->hpBefore) {
            return std::nullopt;
        }

        int merit = (slip->loss.cause == cause_ ? 2 : 0) + (isBoss(cut.bossPlace) ? 4 : 0) +
                    (cut.bag == state_.hero.bag ? 2 : 0) - 4 * tower.floorCount() -
                    6 * deadEndsOf(tower) - static_cast<int>(cut.gates.size());
        int wrong = 0;
        for (const Opening& opening : openings) {
            const Points lost = *best.hp - bestPlanFrom(tower, opening.next).hp.value_or(0);
            const bool isReviewsChoice =
                cut.outer(opening.place) == line_.front() && line_.front() != cut.bossPlace;
            if (lost > 0 && isReviewsChoice) {
                return std::nullopt;
            }
            wrong += lost > 0 ? 1 : 0;
            // A guess should seldom be right, and no wrong answer should be nearly right.
            merit += (isReviewsChoice ? 5 : 0) - (lost == 0 ? 3 : 0) -
                     (lost > 0 && 100 * lost < leastDrillLoss * *best.hp ? 4 : 0);
        }
        return Rated{
            {std::move(tower), slip->loss.cause}, best.steps, merit + 3 * std::min(wrong, 3)};
    }

    const Tower& whole_;
    const State& state_;
    GateGraph graph_;
    int played_;
    std::vector<int> line_;
    Loss::Cause cause_;
    Rng rng_{1};
};

} // namespace

std::optional<DrillTower> drillAt(const Tower& whole, const State& state, int played,
                                  std::span<const Move> better, const Budget& budget) {
    const State ready = afterChores(whole, state);
    std::vector<int> line = decisionsOf(whole, state, better);
    std::erase_if(line, [&](int step) { return !isFlight(step) && ready.cleared.contains(step); });
    const std::optional<Route> route = routeThrough(whole, ready, line);
    // Leaving items lying is no matter of which gate comes first.
    if (!route || line.empty() || line.front() == played || isStranded(whole, ready) ||
        !tileAt(whole, ready, played).isGate() || !wayTo(whole, ready, played)) {
        return std::nullopt;
    }

    Cutter cutter(whole, ready, played, line,
                  whyCostly(whole, ready, played, ready, *route, {}).cause);
    std::optional<Cutter::Rated> best;
    for (int tried = 0, found = 0; tried < cutsTried && found < cutsCompared; ++tried) {
        if (budget.exhausted()) {
            return std::nullopt;
        }
        if (std::optional<Cutter::Rated> rated = cutter.next()) {
            ++found;
            if (!best || rated->merit > best->merit) {
                best = std::move(rated);
            }
        }
    }
    if (!best) {
        return std::nullopt;
    }
    Tower& tower = best->drill.tower;
    tower.par = routeThrough(tower, startOf(tower), best->steps).value_or(Route());
    tower.parHp = hpAfterWin(tower, tower.par).value_or(0);
    tower.cutFrom = positionHash(whole, ready);
    return std::move(best->drill);
}

} // namespace puzzlebox::tower
