#pragma once

#include "core/coaching/teacher.h"
#include "core/games/sliding/coach/coach.h"

namespace puzzlebox::sliding {

class SlidingTeacher final : public Teacher {
public:
    explicit SlidingTeacher(const SlidingCoach& coach) : coach_(coach) {}

    const std::vector<Chapter>& chapters() const override;
    std::span<const Choice> ideas() const override;
    Phrase drillTitle() const override;
    Result<std::unique_ptr<Examiner>> examiner(const Session& start, const Level* level,
                                               const EngineContext& context) const override;
    std::optional<DrillPuzzle> drillOf(const Session& game, const KeyMoment& moment,
                                       const EngineContext& context) const override;

private:
    const SlidingCoach& coach_;
};

} // namespace puzzlebox::sliding
