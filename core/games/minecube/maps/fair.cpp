#include "core/games/minecube/maps/fair.h"

#include "core/games/minecube/logic/survey.h"
#include "core/games/minecube/maps/hardening.h"
#include "core/games/minecube/maps/layout.h"

namespace puzzlebox::minecube {
namespace {

/// Spent within 100 ms, as `puzzlebox-cli bench minecube-maps-none` shows.
constexpr std::uint64_t fairMapNodes = 6'000'000;
constexpr std::uint64_t layoutNodesPerCell = 6;

/// Spent within 200 ms, as `puzzlebox-cli bench minecube-maps-presets` shows.
constexpr std::uint64_t hardeningNodes = 8'000'000;
/// Until then it goes on even without a win, since wider margins stop walkers that it never tried.
constexpr std::uint64_t leastHardeningNodes = 1'500'000;
constexpr std::uint64_t nodesToFirstWin = 650'000;
/// After so many tries in a row without progress, another map is taken.
constexpr int patience = 40;

bool meetsChallenge(const Map& map, const Challenge& challenge, Budget& budget) {
    const Survey seen = survey(map, {.exitVisible = true}, budget);
    return seen.reachesExit && seen.rounds >= challenge.fewestRounds &&
           seen.rounds <= challenge.mostRounds && !(challenge.beyondZeros && zerosReachExit(map));
}

std::optional<Map> scatteredFairMap(const MapSpec& spec, Rng& rng, Budget& budget) {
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

/// Hardens one fair map after another, since some starts and exits leave no room for it.
std::optional<Map> hardenedMap(const MapSpec& spec, Rng& rng, Budget& budget) {
    const Challenge& challenge = spec.challenge;
    Budget share(hardeningNodes, budget);
    const auto check = [&](const Map& map) {
        return (!challenge.winding || isWinding(map)) && meetsChallenge(map, challenge, share) &&
               survey(map, {}, share).reachesExit;
    };
    // The longer it has taken, the more wins it puts up with.
    const auto isEnough = [&](int wins) {
        const std::uint64_t spent = share.spent();
        return std::cmp_less_equal(wins, spent * spent / (nodesToFirstWin * nodesToFirstWin)) ||
               share.exhausted();
    };
    std::optional<Map> best;
    int fewestWins = std::numeric_limits<int>::max();
    while (!isEnough(fewestWins)) {
        std::optional<Map> map = scatteredFairMap(spec, rng, share);
        if (!map) {
            break;
        }
        Hardening hardening(std::move(*map), *challenge.ambush, rng, share);
        for (int idle = 0; idle < patience && (share.spent() < leastHardeningNodes ||
                                               !isEnough(hardening.weightedWins()));) {
            idle = hardening.tryMove(check) ? 0 : idle + 1;
        }
        if (hardening.weightedWins() < fewestWins) {
            fewestWins = hardening.weightedWins();
            best = hardening.map();
        }
    }
    // A search that was cut short must not pass its map off as the seed's.
    return budget.exhausted() ? std::nullopt : best;
}

} // namespace

std::optional<Map> fairMap(const MapSpec& spec, Rng& rng, Budget& budget) {
    return spec.challenge.ambush ? hardenedMap(spec, rng, budget)
                                 : scatteredFairMap(spec, rng, budget);
}

bool isFair(const Map& map) {
    Budget unlimited;
    return survey(map, {}, unlimited).reachesExit;
}

} // namespace puzzlebox::minecube
