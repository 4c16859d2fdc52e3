#pragma once

#include "core/games/minecube/odds/odds.h"
#include "core/games/minecube/rules/sight.h"
#include "tests/support/testing.h"

namespace puzzlebox::minecube {

inline constexpr std::array presetKeys{"tutorial", "easy", "normal", "hard", "cave", "labyrinth"};

inline Settings settingsFor(std::string_view preset, std::string_view changes = "") {
    const Settings base = testing::must(Settings(Minecube::info().settings).withPreset(preset));
    return testing::must(base.with(changes));
}

inline Puzzle generated(const Settings& settings, int seed) {
    Rng rng(seed);
    Budget budget;
    return testing::must(Minecube::generate(settings, rng, budget));
}

/// The judge of every proof. It shares no reasoning with the generator or the hints' rules.
inline Odds exactOdds(const Knowledge& knowledge) {
    Budget budget(defaultOddsBudget);
    return testing::must(computeOdds(knowledge, budget));
}

inline Odds exactOdds(const Sight& sight) {
    return exactOdds(sight.knowledge(Sight::Flags::Ignored));
}

} // namespace puzzlebox::minecube
