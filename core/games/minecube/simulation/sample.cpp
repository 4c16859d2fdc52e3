#include "core/games/minecube/simulation/sample.h"

#include "core/base/rng.h"
#include "core/games/minecube/simulation/simulation.h"

#include <array>

namespace puzzlebox::minecube {

namespace {

using namespace simulation;

/// How many positions one kind of player contributes.
struct Quota {
    int plain = 0;
    int withSixNeighbours = 0;
    int hard = 0;
};

struct Share {
    Setup setup;
    Quota walker;
    Quota explorer;
};

constexpr std::array<Share, 7> mix{{
    {{.size = {4, 4, 4}, .mines = 4, .lives = 5, .preExplored = true}, {5, 1, 0}, {1, 2, 0}},
    {{.size = {5, 5, 5}, .mines = 11, .lives = 4, .preExplored = true}, {6, 3, 0}, {2, 1, 0}},
    {{.size = {6, 6, 6}, .mines = 26, .lives = 3}, {7, 2, 1}, {3, 5, 0}},
    {{.size = {7, 7, 7}, .mines = 51, .lives = 2}, {9, 1, 1}, {4, 4, 1}},
    {{.size = {9, 4, 9}, .mines = 32, .rocks = 32, .lives = 3}, {8, 4, 0}, {2, 2, 0}},
    {{.size = {10, 10, 10}, .mines = 120, .lives = 3}, {5, 4, 2}, {7, 2, 0}},
    {{.size = {10, 10, 10}, .mines = 200, .lives = 3}, {9, 5, 5}, {3, 1, 2}},
}};

/// A hard position is the costliest one that the player met in this many games.
constexpr int gamesPerHardPosition = 3;

Knowledge anyPosition(const Setup& setup, Player player, Rng& rng) {
    const Game game = simulate(setup, player, rng);
    return game.positionAfter(rng.below(static_cast<int>(game.entered.size())));
}

Knowledge hardPosition(const Setup& setup, Player player, Rng& rng) {
    Game hardest = simulate(setup, player, rng);
    for (int played = 1; played < gamesPerHardPosition; ++played) {
        if (Game game = simulate(setup, player, rng); game.mostNodes > hardest.mostNodes) {
            hardest = std::move(game);
        }
    }
    return hardest.positionAfter(hardest.costliestStep);
}

} // namespace

std::vector<Knowledge> samplePositions(std::uint64_t seed) {
    Rng rng(seed);
    std::vector<Knowledge> positions;
    for (const Share& share : mix) {
        Setup withSixNeighbours = share.setup;
        withSixNeighbours.sixNeighbours = true;
        for (const Player player : {Player::Walker, Player::Explorer}) {
            const Quota quota = player == Player::Walker ? share.walker : share.explorer;
            for (int index = 0; index < quota.plain + quota.withSixNeighbours; ++index) {
                positions.push_back(anyPosition(
                    index < quota.plain ? share.setup : withSixNeighbours, player, rng));
            }
            for (int index = 0; index < quota.hard; ++index) {
                positions.push_back(hardPosition(share.setup, player, rng));
            }
        }
    }
    return positions;
}

} // namespace puzzlebox::minecube
