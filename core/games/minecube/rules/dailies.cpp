#include "core/games/minecube/rules/dailies.h"

#include "core/games/minecube/maps/fair.h"
#include "core/games/minecube/rules/rules.h"
#include "core/games/minecube/rules/setup.h"

#include <algorithm>

namespace puzzlebox::minecube {
namespace {

struct DailyMap {
    std::string_view assignments;
    /// Empty where the settings are a preset's, whose own challenge suits the day.
    std::optional<Challenge> challenge;
};

// Settings alone would not do: a custom map has no band of rounds, and is not hardened.
constexpr std::array<DailyMap, 7> dailyMaps{{
    {"size=5x4x5 mines=13 lives=5",
     Challenge{.mostRounds = 0, .beyondZeros = true, .ambush = Ambush{2, 6}}},
    {"size=5x5x5 mines=12 lives=4",
     Challenge{.fewestRounds = 1, .mostRounds = 1, .ambush = Ambush{3, 7}}},
    {"size=6x5x6 mines=12", Challenge{.fewestRounds = 2, .mostRounds = 2, .ambush = Ambush{3, 7}}},
    {"", std::nullopt},
    {"mines=14", Challenge{.fewestRounds = 4, .mostRounds = 5, .ambush = Ambush{3, 7}}},
    {"size=7x6x7 mines=14 lives=2",
     Challenge{.fewestRounds = 5, .mostRounds = 7, .ambush = Ambush{2, 7}}},
    {"size=7x7x7 mines=15 lives=2",
     Challenge{.fewestRounds = 7, .mostRounds = 10, .ambush = Ambush{2, 7}}},
}};

} // namespace

std::array<std::string_view, 7> dailyAssignments() {
    std::array<std::string_view, 7> assignments;
    std::ranges::transform(dailyMaps, assignments.begin(), &DailyMap::assignments);
    return assignments;
}

Result<Puzzle> Minecube::generateDaily(const Settings& settings, int weekday, Rng& rng,
                                       Budget& budget) {
    if (const std::optional<Challenge>& challenge = dailyMaps[weekday].challenge) {
        MapSpec spec = mapSpecOf(settings);
        spec.challenge = *challenge;
        if (std::optional<Map> map = fairMap(spec, rng, budget)) {
            return puzzleOn(std::move(*map), settings);
        }
    }
    // Also where the day's band was missed, since a day has no other seed to try.
    return generate(settings, rng, budget);
}

} // namespace puzzlebox::minecube
