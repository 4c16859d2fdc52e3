#include "core/games/minecube/maps/fair.h"

#include "core/games/minecube/logic/survey.h"
#include "core/games/minecube/maps/layout.h"

namespace puzzlebox::minecube {
namespace {

/// Spent within 100 ms, as `puzzlebox-cli bench minecube-maps-none` shows.
constexpr std::uint64_t fairMapNodes = 6'000'000;
constexpr std::uint64_t layoutNodesPerCell = 6;

bool meetsChallenge(const Map& map, const Challenge& challenge, Budget& budget) {
    const Survey seen = survey(map, {.exitVisible = true}, budget);
    return seen.reachesExit && seen.rounds >= challenge.fewestRounds &&
           seen.rounds <= challenge.mostRounds && !(challenge.beyondZeros && zerosReachExit(map));
}

} // namespace

std::optional<Map> fairMap(const MapSpec& spec, Rng& rng, Budget& budget) {
    const bool takesAny = spec.challenge == Challenge{};
    Budget share(fairMapNodes, budget);
    while (share.spend(layoutNodesPerCell * spec.grid.cellCount())) {
        std::optional<Map> map = randomLayout(spec, Clearing::AroundStart, rng);
        if (!map || !(takesAny || meetsChallenge(*map, spec.challenge, share))) {
            continue;
        }
        Survey blind = survey(*map, {}, share);
        // On crowded maps the proof often gets far enough, only not to the exit.
        if (blind.reachesExit || (takesAny && moveExitAmong(*map, std::move(blind.safe), rng))) {
            return map;
        }
    }
    return std::nullopt;
}

bool isFair(const Map& map) {
    Budget unlimited;
    return survey(map, {}, unlimited).reachesExit;
}

} // namespace puzzlebox::minecube
