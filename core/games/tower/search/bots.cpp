#include "core/games/tower/search/bots.h"

#include "core/games/tower/search/climb.h"

#include <functional>

namespace puzzlebox::tower {
namespace {

using Chooser = std::function<int(const Climb&, const std::vector<int>& affordable)>;

bool botWins(const GateGraph& graph, const Chooser& choose) {
    Climb climb(graph);
    std::vector<int> affordable;
    for (;;) {
        affordable.clear();
        for (int gate = 0; gate < std::ssize(graph.gates()); ++gate) {
            if (climb.isExposed(gate) && climb.canAfford(gate)) {
                if (gate == graph.boss()) {
                    return true;
                }
                affordable.push_back(gate);
            }
        }
        if (affordable.empty()) {
            return false;
        }
        climb.open(choose(climb, affordable));
    }
}

} // namespace

int randomBotWins(const GateGraph& graph, int runs, Rng& rng) {
    const Chooser any = [&rng](const Climb&, const std::vector<int>& gates) {
        return rng.pick(gates);
    };
    int wins = 0;
    for (int run = 0; run < runs; ++run) {
        wins += botWins(graph, any) ? 1 : 0;
    }
    return wins;
}

bool cheapestFirstWins(const GateGraph& graph, const KeyPrices& prices) {
    return botWins(graph, [&](const Climb& climb, const std::vector<int>& gates) {
        return *std::ranges::min_element(gates, {}, [&](int gate) {
            const Tile tile = graph.gates()[gate].tile;
            return tile.kind == Tile::Kind::Door ? prices[tile.index] : *climb.damageAt(gate);
        });
    });
}

RouteShape shapeOf(const Tower& tower, std::span<const int> steps) {
    RouteShape shape{.opened = static_cast<int>(steps.size())};
    int highest = 0;
    for (const int step : steps) {
        const int floor = floorOf(placeOf(step));
        shape.returns += floor < highest ? 1 : 0;
        highest = std::max(highest, floor);
    }
    const GateGraph graph(tower, startOf(tower), Help::None);
    shape.shut = graph.firstWall() - static_cast<int>(graph.gatesAt(steps).size());
    return shape;
}

} // namespace puzzlebox::tower
