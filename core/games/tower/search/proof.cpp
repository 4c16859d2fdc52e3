#include "core/games/tower/search/proof.h"

#include <bit>

namespace puzzlebox::tower {
namespace {

constexpr int mostDoorsAndMonsters = 64;
constexpr int mostRegions = 64;

class GateSet {
public:
    static constexpr int capacity = 384;

    bool has(int gate) const { return ((words_[gate / 64] >> (gate % 64)) & 1U) != 0; }
    void add(int gate) { words_[gate / 64] |= std::uint64_t{1} << (gate % 64); }
    void add(const GateSet& other) {
        for (std::size_t index = 0; index < words_.size(); ++index) {
            words_[index] |= other.words_[index];
        }
    }
    GateSet without(const GateSet& other) const {
        GateSet rest = *this;
        for (std::size_t index = 0; index < words_.size(); ++index) {
            rest.words_[index] &= ~other.words_[index];
        }
        return rest;
    }
    template <class Visit>
    void forEach(Visit visit) const {
        for (int index = 0; index < std::ssize(words_); ++index) {
            for (std::uint64_t word = words_[index]; word != 0; word &= word - 1) {
                visit(64 * index + std::countr_zero(word));
            }
        }
    }
    bool operator==(const GateSet&) const = default;
    std::span<const std::uint64_t> words() const { return words_; }

private:
    std::array<std::uint64_t, capacity / 64> words_{};
};

/// Like a Climb, but never in debt, with one flight at most, and quick to copy and compare.
struct Position {
    Hero hero;
    /// The gates that are or were within reach of the stairs, and of the island.
    GateSet home;
    GateSet island;
    GateSet open;
    std::uint64_t entered = 0;
    /// The HP of all that has not been picked up.
    Points potionsLeft = 0;
    /// Grows with every gain, so that a position comes after all that lead to it.
    int progress = 0;
    bool onIsland = false;
};

class Prover {
public:
    Prover(const GateGraph& graph, Points hp, Budget& budget)
        : graph_(graph),
          tower_(graph.tower()),
          budget_(budget),
          toBeat_(hp),
          byGate_(graph.gates().size()),
          byRegion_(graph.regions().size()),
          layers_(mostRegions + mostDoorsAndMonsters + 1) {
        Hero strongest = start_.hero = graph.hero();
        for (int gate = 0; gate < std::ssize(graph.gates()); ++gate) {
            const GateGraph::Gate& node = graph.gates()[gate];
            for (const int region : node.regions) {
                byRegion_[region].add(gate);
            }
            for (const int other : node.gates) {
                byGate_[other].add(gate);
            }
            if (gate >= graph.firstWall()) {
                (isFlight(node.step) ? flights_ : walls_).add(gate);
            } else if (node.tile.kind == Tile::Kind::Monster) {
                monsters_.add(gate);
            }
        }
        for (std::size_t index = 0; index < graph.regions().size(); ++index) {
            const GateGraph::Region& region = graph.regions()[index];
            for (int item = 0; item < carriedCount; ++item) {
                holders_[item] |= region.carried.counts[item] > 0 ? std::uint64_t{1} << index : 0;
            }
            start_.potionsLeft += region.gain.hp;
            strongest += region.gain;
        }
        for (const Level& level : tower_.levels) {
            // Counted as left to the end, which only makes the bound safer.
            start_.potionsLeft += level.gain.hp;
            strongest += level.gain;
        }
        leastBossDamage_ = fight(strongest, tower_.monsters.back()).value_or(Fight()).damage;
        enter(start_, 0);
    }

    std::optional<Plan> run() {
        note(start_, -1);
        for (std::vector<Entry>& layer : layers_) {
            for (const Entry& entry : layer) {
                if (slotOf(entry.key).hp == entry.hp) {
                    expand(positionAt(entry.trail), entry.trail);
                }
                if (budget_.exhausted()) {
                    return std::nullopt;
                }
            }
            layer = {};
        }
        return best_;
    }

private:
    struct Entry {
        std::uint64_t key = 0;
        Points hp = 0;
        int trail = -1;
    };
    struct Slot {
        std::uint64_t key = 0;
        /// 0 while the slot is free.
        Points hp = 0;
    };
    struct Link {
        int parent = -1;
        int gate = 0;
    };

    bool isLevelling(const Hero& hero) const { return hero.level < std::ssize(tower_.levels); }

    void enter(Position& at, int region) const {
        const GateGraph::Region& node = graph_.regions()[region];
        (at.onIsland ? at.island : at.home).add(byRegion_[region]);
        if (const std::uint64_t bit = std::uint64_t{1} << region; (at.entered & bit) == 0) {
            at.entered |= bit;
            at.hero += node.gain;
            at.potionsLeft -= node.gain.hp;
            std::ranges::transform(at.hero.bag.counts, node.carried.counts,
                                   at.hero.bag.counts.begin(), std::plus());
            at.progress += node.items.empty() && !node.hasStairs ? 0 : 1;
        }
        if (at.onIsland && node.hasStairs) {
            joinIsland(at);
        }
    }

    static void joinIsland(Position& at) {
        at.home.add(std::exchange(at.island, {}));
        at.onIsland = false;
    }

    /// The HP that a gate takes; more than the hero has if he cannot open it.
    Points tollAt(const Hero& hero, int gate) const {
        const GateGraph::Gate& node = graph_.gates()[gate];
        if (node.tile.kind == Tile::Kind::Monster) {
            return fight(hero, tower_.monsters[node.tile.index])
                .value_or(Fight{.damage = hero.hp})
                .damage;
        }
        return hero.bag[node.price()] > 0 ? 0 : hero.hp;
    }

    void open(Position& at, int gate, Points toll) const {
        const GateGraph::Gate& node = graph_.gates()[gate];
        at.open.add(gate);
        at.hero.hp -= toll;
        if (node.tile.kind != Tile::Kind::Monster) {
            --at.hero.bag[node.price()];
        } else if (isLevelling(at.hero)) {
            at.hero.gainExperience(tower_.monsters[node.tile.index].exp, tower_.levels);
            ++at.progress;
        }
        if (isFlight(node.step)) {
            at.onIsland = true;
            enter(at, node.landing);
            return;
        }
        if (at.home.has(gate)) {
            at.onIsland = false;
            if (at.island.has(gate)) {
                joinIsland(at);
            }
        }
        (at.onIsland ? at.island : at.home).add(byGate_[gate]);
        for (const int region : node.regions) {
            enter(at, region);
        }
    }

    GateSet choicesAt(const Position& at) const {
        GateSet choices = at.home;
        if (at.onIsland) {
            choices.add(at.island);
        }
        choices = at.hero.bag[Item::Pickaxe] > 0 ? choices : choices.without(walls_);
        choices = at.hero.bag[Item::Flyer] > 0 ? choices : choices.without(flights_);
        return choices.without(at.open);
    }

    void expand(const Position& at, int trail) {
        const GateSet choices = choicesAt(at);
        // A fight that costs nothing can be had at once, unless that means leaving the island.
        std::optional<int> free;
        choices.forEach([&](int gate) {
            if (!free && !at.onIsland && gate != graph_.boss() && monsters_.has(gate) &&
                tollAt(at.hero, gate) == 0) {
                free = gate;
            }
        });
        if (free) {
            Position next = at;
            open(next, *free, 0);
            if (next.progress == at.progress) {
                expand(next, link(trail, *free));
            } else {
                note(next, link(trail, *free));
            }
        } else {
            tryEach(at, choices, trail);
        }
    }

    /// Whether a gate would bring nothing new within reach, and no experience that counts.
    bool leadsNowhere(const Position& at, int gate) const {
        const GateGraph::Gate& node = graph_.gates()[gate];
        const auto isEntered = [&](int region) { return ((at.entered >> region) & 1U) != 0; };
        if (isFlight(node.step)) {
            return isEntered(node.landing);
        }
        if (gate == graph_.boss() || at.island != GateSet() ||
            (node.tile.kind == Tile::Kind::Monster && isLevelling(at.hero))) {
            return false;
        }
        return std::ranges::all_of(node.regions, isEntered) &&
               ofUse(at, byGate_[gate].without(at.home)) == GateSet();
    }

    /// Without the walls and flights for which no tool is left in the tower.
    GateSet ofUse(const Position& at, GateSet gates) const {
        const auto isGone = [&](Item tool) {
            return at.hero.bag[tool] == 0 && (holders_[indexOf(tool)] & ~at.entered) == 0;
        };
        gates = isGone(Item::Pickaxe) ? gates.without(walls_) : gates;
        return isGone(Item::Flyer) ? gates.without(flights_) : gates;
    }

    /// A gate that gains nothing can wait until it is needed, so one that it exposes comes next.
    void tryEach(const Position& at, const GateSet& choices, int trail) {
        choices.forEach([&](int gate) {
            const Points toll = tollAt(at.hero, gate);
            if (toll >= at.hero.hp || leadsNowhere(at, gate) || !budget_.spend()) {
                return;
            }
            if (gate == graph_.boss()) {
                if (at.hero.hp - toll > toBeat_) {
                    toBeat_ = at.hero.hp - toll;
                    best_ = {graph_.stepsOf(gatesTo(link(trail, gate))), toBeat_};
                }
                return;
            }
            Position next = at;
            open(next, gate, toll);
            if (next.hero.hp + next.potionsLeft - leastBossDamage_ <= toBeat_) {
                return;
            }
            const int longer = link(trail, gate);
            const std::size_t links = links_.size();
            bool kept = false;
            if (next.progress > at.progress) {
                kept = note(next, longer);
            } else {
                tryEach(next, choicesAt(next).without(choicesAt(at)), longer);
            }
            if (!kept && links_.size() == links) {
                links_.pop_back();
            }
        });
    }

    /// Equal for positions that have the same future, HP aside. Which way a region was entered by
    /// does not matter once all the same gates are within reach.
    std::uint64_t keyOf(const Position& at) const {
        std::uint64_t key = 0;
        const auto mix = [&key](std::uint64_t word) {
            key = (key ^ word) * 0x9e3779b97f4a7c15U;
            key = (key ^ (key >> 32U)) * 0xbf58476d1ce4e5b9U;
            key ^= key >> 29U;
        };
        mix(2 + (at.onIsland ? 1 : 0));
        mix(at.entered);
        std::ranges::for_each(at.hero.bag.counts, mix);
        std::ranges::for_each(ofUse(at, at.home).words(), mix);
        std::ranges::for_each(ofUse(at, at.island).words(), mix);
        // Doors and monsters are in the first word.
        mix(isLevelling(at.hero) ? at.open.words()[0] & monsters_.words()[0] : 0);
        return key;
    }

    /// Returns whether the position is new, or has more HP than before.
    bool note(const Position& at, int trail) {
        if (2 * used_ > slots_.size()) {
            for (const Slot& old : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
                if (old.hp > 0) {
                    slotOf(old.key) = old;
                }
            }
        }
        const std::uint64_t key = keyOf(at);
        Slot& slot = slotOf(key);
        if (slot.hp >= at.hero.hp) {
            return false;
        }
        used_ += slot.hp == 0 ? 1 : 0;
        slot = {key, at.hero.hp};
        layers_[at.progress].push_back({key, at.hero.hp, trail});
        return true;
    }

    Slot& slotOf(std::uint64_t key) {
        const std::size_t mask = slots_.size() - 1;
        std::size_t index = key & mask;
        while (slots_[index].hp > 0 && slots_[index].key != key) {
            index = (index + 1) & mask;
        }
        return slots_[index];
    }

    int link(int trail, int gate) {
        links_.push_back({trail, gate});
        return static_cast<int>(links_.size()) - 1;
    }

    std::vector<int> gatesTo(int trail) const {
        std::vector<int> gates;
        gates.reserve(mostDoorsAndMonsters);
        for (; trail >= 0; trail = links_[trail].parent) {
            gates.push_back(links_[trail].gate);
        }
        std::ranges::reverse(gates);
        return gates;
    }

    Position positionAt(int trail) const {
        Position at = start_;
        for (const int gate : gatesTo(trail)) {
            open(at, gate, tollAt(at.hero, gate));
        }
        return at;
    }

    const GateGraph& graph_;
    const Tower& tower_;
    Budget& budget_;
    Points toBeat_;
    Plan best_;
    Position start_;
    Points leastBossDamage_ = 0;
    /// What each exposes.
    std::vector<GateSet> byGate_;
    std::vector<GateSet> byRegion_;
    GateSet walls_;
    GateSet flights_;
    GateSet monsters_;
    /// By carried item, the regions that hold one.
    std::array<std::uint64_t, carriedCount> holders_{};
    /// By progress: the positions that wait to be expanded.
    std::vector<std::vector<Entry>> layers_;
    /// The most HP with which each key has been met.
    std::vector<Slot> slots_ = std::vector<Slot>(256);
    std::size_t used_ = 0;
    std::vector<Link> links_;
};

} // namespace

std::optional<Plan> searchExactly(const Tower& tower, Points hp, Budget& budget) {
    return searchExactly(tower, startOf(tower), hp, budget);
}

std::optional<Plan> searchExactly(const Tower& tower, const State& state, Points hp,
                                  Budget& budget) {
    const GateGraph graph(tower, state, Help::Everything);
    if (graph.firstWall() > mostDoorsAndMonsters || std::ssize(graph.gates()) > GateSet::capacity ||
        std::ssize(graph.regions()) > mostRegions || graph.supplyOf(Item::Flyer) > 1) {
        return std::nullopt;
    }
    return Prover(graph, hp, budget).run();
}

} // namespace puzzlebox::tower
