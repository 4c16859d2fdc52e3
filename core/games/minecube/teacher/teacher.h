#pragma once

#include "core/coaching/teacher.h"

namespace puzzlebox::minecube {

class MinecubeTeacher final : public Teacher {
public:
    const std::vector<Chapter>& chapters() const override;
    std::span<const Choice> ideas() const override;
    Phrase drillTitle() const override;
    Result<std::unique_ptr<Examiner>> examiner(const Session& start, const Level* level,
                                               const EngineContext& context) const override;
    std::optional<DrillPuzzle> drillOf(const Session& game, const KeyMoment& moment,
                                       const EngineContext& context) const override;
};

} // namespace puzzlebox::minecube
