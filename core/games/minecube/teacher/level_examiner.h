#pragma once

#include "core/coaching/examiner.h"
#include "core/games/minecube/teacher/guide.h"

namespace puzzlebox::minecube {

/// Turns down every step onto a cell that is not proven safe.
class LevelExaminer final : public Examiner {
public:
    /// `task` may have "guide", which is "numbers" or "cell", and "check_marks", with which flags
    /// and safe marks need a proof too.
    explicit LevelExaminer(const QJsonObject& task);

    Nudge task(const Session& session) const override;
    Verdict judge(const Session& session) const override;

private:
    Guidance guidance_;
    bool checksMarks_;
};

} // namespace puzzlebox::minecube
