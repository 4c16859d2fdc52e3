#include "core/games/minecube/rules/win_grade.h"

namespace puzzlebox::minecube {

std::optional<Venture> firstFlaw(const Playthrough<Minecube>& game, int frame) {
    Budget budget;
    Ventures ventures(game, budget);
    for (int next = 1; next <= frame; ++next) {
        if (const std::optional<Venture> venture = ventures.judge(next);
            venture && venture->isFlaw()) {
            return venture;
        }
    }
    return std::nullopt;
}

std::optional<WinGrade> winGradeOf(const Playthrough<Minecube>& game, int frame) {
    if (!game.status(frame).won) {
        return std::nullopt;
    }
    if (game.state(frame).minesHit > 0) {
        return WinGrade::Hit;
    }
    return firstFlaw(game, frame) ? WinGrade::Lucky : WinGrade::Flawless;
}

Assessment Minecube::assess(const Session& session, int frame) {
    const std::optional<WinGrade> grade = winGradeOf(Playthrough<Minecube>::of(session), frame);
    return {.values = {grade ? static_cast<int>(*grade) : noValue},
            .earned = !grade || grade == WinGrade::Flawless};
}

} // namespace puzzlebox::minecube
