#include "core/games/tower/generator/stages.h"
#include "core/games/tower/search/bots.h"
#include "core/games/tower/search/climb.h"
#include "core/games/tower/search/planner.h"

namespace puzzlebox::tower {
namespace {

constexpr int rounds = 3;
/// Trials for each gate.
constexpr std::int64_t effort = 250;
constexpr int botRuns = 60;
/// A lower tower offers too few choices for thought to matter.
constexpr int fewestFloorsToFoolBots = 3;
/// Where random play has to win less often than this, cheapest-first has to lose.
constexpr int luckThatAllowsGreed = 10;

/// A plan's HP over time, and what can be changed about it.
class Ledger {
public:
    Ledger(Draft& draft, const Plan& plan) : draft_(draft), tower_(draft.tower) {
        const GateGraph graph(tower_, startOf(tower_), Help::None);
        Climb climb(graph);
        // Early on little damage has been taken, and a share of it would be no margin at all.
        const Points margin = 3 * draft.basicPotion(0);
        std::size_t regions = 0;
        for (const int gate : graph.gatesAt(plan.steps)) {
            for (; regions < climb.entered().size(); ++regions) {
                notePotions(graph.regions()[climb.entered()[regions]]);
            }
            const Points hp = climb.hero().hp;
            const Points taken = climb.damageTaken();
            if (gate == graph.boss()) {
                const Monster& boss = tower_.monsters.back();
                const std::optional<Fight> outcome = fight(climb.hero(), boss);
                hitsOfBoss_ = outcome ? hitsIn(outcome->turns, boss.specials) : 0;
            }
            climb.open(gate);
            const Points left = hp - (climb.damageTaken() - taken);
            surplus_.push_back(left - 1 -
                               (climb.damageTaken() + margin) * draft.params.slack / 100);
        }
    }

    /// Enlarges potions wherever the plan falls short of its slack, or else the starting HP,
    /// unless the author has set that.
    void mend() {
        for (int step = 0; step < std::ssize(surplus_); ++step) {
            std::vector<Potion> earlier = potions_;
            std::erase_if(earlier, [step](const Potion& potion) { return potion.step > step; });
            draft_.rng.shuffle(earlier);
            for (const Potion& potion : earlier) {
                const Item item = tower_[potion.place].item();
                if (surplus_[step] < 0 && indexOf(item) - indexOf(Item::RedPotion) + 1 <
                                              std::ssize(draft_.params.potions)) {
                    replace(potion, Tile::pickup(itemAfter(item, 1)));
                }
            }
            if (surplus_[step] < 0 && draft_.params.startHp == 0) {
                const Points extra = dividedUp(-surplus_[step], 10) * 10;
                tower_.hero.hp += extra;
                shift(0, extra);
            }
        }
    }

    /// Shrinks or removes each potion that the plan can spare, and gives what is left to the boss.
    void trim() {
        draft_.rng.shuffle(potions_);
        for (const bool mayRemove : {false, true}) {
            for (const Potion& potion : potions_) {
                const Item item = tower_[potion.place].item();
                const Tile less =
                    item == Item::RedPotion ? Tile() : Tile::pickup(itemAfter(item, -1));
                const Points spare =
                    *std::min_element(surplus_.begin() + potion.step, surplus_.end());
                if ((less != Tile() || (mayRemove && !isAloneInDeadEnd(potion.place))) &&
                    hpOf(tower_[potion.place], potion) - hpOf(less, potion) <= spare) {
                    replace(potion, less);
                }
            }
        }
        if (hitsOfBoss_ > 0) {
            // A shortfall that could not be mended weakens him, by a tenth a round at most.
            Points& attack = tower_.monsters.back().atk;
            attack += std::max(surplus_.back() * 100 / (100 + draft_.params.slack) / hitsOfBoss_,
                               -attack / 10);
        }
    }

private:
    struct Potion {
        int place = 0;
        /// The first step of the plan that it is there for.
        int step = 0;
    };

    void notePotions(const GateGraph::Region& region) {
        for (const int place : region.items) {
            if (isPotion(tower_[place].item())) {
                potions_.push_back({place, static_cast<int>(surplus_.size())});
            }
        }
    }

    bool isAloneInDeadEnd(int place) const {
        const Floor& floor = tower_.floors[floorOf(place)];
        const auto holdsItem = [&](int cell) {
            return floor.tiles[cell].kind == Tile::Kind::Pickup;
        };
        return std::ranges::any_of(floor.rooms, [&](const Room& room) {
            return room.type == RoomType::Leaf &&
                   std::ranges::count(room.cells, cellOf(place)) > 0 &&
                   std::ranges::count_if(room.cells, holdsItem) == 1;
        });
    }

    Points hpOf(Tile tile, const Potion& potion) const {
        return tile == Tile() ? 0 : tower_.gain(tile.item(), floorOf(potion.place)).hp;
    }

    void replace(const Potion& potion, Tile tile) {
        shift(potion.step, hpOf(tile, potion) - hpOf(tower_[potion.place], potion));
        tower_[potion.place] = tile;
    }

    void shift(int from, Points hp) {
        for (Points& spare : std::span(surplus_).subspan(from)) {
            spare += hp;
        }
    }

    Draft& draft_;
    Tower& tower_;
    /// After each step, the HP beyond the slack.
    std::vector<Points> surplus_;
    std::vector<Potion> potions_;
    Points hitsOfBoss_ = 0;
};

Result<> tryBots(Draft& draft) {
    const Params& params = draft.params;
    const GateGraph graph(draft.tower, startOf(draft.tower), Help::GreenKeys);
    const bool greedWins =
        params.luck < luckThatAllowsGreed && cheapestFirstWins(graph, params.keyPrices());
    if (greedWins || 100 * randomBotWins(graph, botRuns, draft.rng) > params.luck * botRuns) {
        if (params.setsStart()) {
            return failure(
                PHRASE(
                    "tower",
                    "With this start, every tower that was tried can be won without thought. Give the hero less HP or fewer keys (initStatus), or raise %1."),
                nameOf(&Params::luck));
        }
        return failure(
            PHRASE("tower",
                   "Every tower that was tried can be won without thought. Lower %1, or raise %2."),
            nameOf(&Params::slack), nameOf(&Params::luck));
    }
    return {};
}

} // namespace

Result<> balance(Draft& draft, Budget& budget) {
    Tower& tower = draft.tower;
    Plan plan{draft.witness};
    for (int round = 0; round <= rounds; ++round) {
        if (round > 0 && !plan.steps.empty()) {
            Ledger ledger(draft, plan);
            ledger.mend();
            ledger.trim();
        }
        const GateGraph graph(tower, startOf(tower), Help::None);
        plan =
            anneal(graph, std::array{plan.steps}, {effort * graph.firstWall()}, draft.rng, budget);
        // Most towers need one attempt; a further one creeps on from where the last one ended.
        budget.setProgress(budget.progress() + (1 - budget.progress()) / 4);
    }
    const std::optional<Route> route =
        plan.hp ? routeThrough(tower, startOf(tower), plan.steps) : std::nullopt;
    if (!route && draft.params.startHp > 0) {
        return failure(
            PHRASE(
                "tower",
                "No tower that was tried could be won from %1 HP. Raise “Initial HP” (initStatus), or leave it out."),
            draft.params.startHp);
    }
    if (!route) {
        return failure(
            PHRASE(
                "tower",
                "No tower that was tried could be won. Raise %1, or lower the “def” of the monster templates."),
            nameOf(&Params::atk));
    }
    tower.par = *route;
    tower.parHp = after(tower, startOf(tower), tower.par)->hero.hp;
    return draft.params.floors < fewestFloorsToFoolBots ? Result<>() : tryBots(draft);
}

} // namespace puzzlebox::tower
