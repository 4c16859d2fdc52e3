#pragma once

#include "core/games/tower/world/combat.h"
#include "core/model/metrics.h"

namespace puzzlebox::tower {

enum class Medal { Bronze, Silver, Gold };

/// By medal: the per cent of the best known HP that it takes. Every win earns bronze.
inline constexpr std::array<Points, 3> medalThresholds{0, 75, 95};

inline constexpr std::array<Choice, 3> medalChoices{{{"bronze", PHRASE("tower", "Bronze")},
                                                     {"silver", PHRASE("tower", "Silver")},
                                                     {"gold", PHRASE("tower", "Gold")}}};

/// The least final HP that earns a medal.
constexpr Points hpForMedal(Medal medal, Points bestHp) {
    return std::max<Points>(dividedUp(bestHp * medalThresholds[std::to_underlying(medal)], 100), 1);
}

constexpr Medal medalFor(Points hp, Points bestHp) {
    if (hp >= hpForMedal(Medal::Gold, bestHp)) {
        return Medal::Gold;
    }
    return hp >= hpForMedal(Medal::Silver, bestHp) ? Medal::Silver : Medal::Bronze;
}

/// In the review, and first in a digest.
inline constexpr Metric bestShareMetric{.key = "best_share",
                                        .label = PHRASE("tower", "Share of best known"),
                                        .unit = Unit::Share,
                                        .better = Better::Higher,
                                        .bestLabel = PHRASE("tower", "Best share"),
                                        .meanLabel = PHRASE("tower", "Mean share of best known"),
                                        .prominent = true};
inline constexpr Metric medalMetric{
    .key = "medal", .label = PHRASE("tower", "Medal"), .prominent = true, .levels = medalChoices};
inline constexpr Metric bestHpMetric{.key = "best_hp", .label = PHRASE("tower", "Best known")};

} // namespace puzzlebox::tower
