#pragma once

#include "core/coaching/teacher.h"

namespace puzzlebox::twenty48 {

/// Its highlights have only evidence: the tiles that a sentence speaks of.
class Twenty48Teacher final : public Teacher {
public:
    const std::vector<Chapter>& chapters() const override;
    std::span<const Choice> ideas() const override;
    Phrase drillTitle() const override;
    Result<std::unique_ptr<Examiner>> examiner(const Session& start, const Level* level,
                                               const EngineContext& context) const override;
    /// Only for a mistake whose cause shows on the board.
    std::optional<DrillPuzzle> drillOf(const Session& game, const KeyMoment& moment,
                                       const EngineContext& context) const override;
};

} // namespace puzzlebox::twenty48
