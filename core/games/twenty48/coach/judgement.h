#pragma once

#include "core/coaching/review.h"
#include "core/games/twenty48/coach/cause.h"
#include "core/games/twenty48/coach/grading.h"
#include "core/games/twenty48/rules/rules.h"
#include "core/model/playthrough.h"

namespace puzzlebox::twenty48 {

/// One move of a game, in two parts: the choice, which is judged before the spawn, and the spawn,
/// which is luck. Both are measured in the points that the engine still expects.
class Judgement {
public:
    /// For the move that led to `frame`. `before` and `after` are the positions on either side.
    Judgement(const Playthrough<Twenty48>& game, int frame, const Evaluation& before,
              const Evaluation& after, Search& search);

    Quality quality() const { return qualityOf(before_, played_); }
    int pointsLost() const { return before_.bestValue() - *before_[played_]; }
    /// Whether this mistake follows hard on an earlier one, and for the same cause.
    bool repeats(const Judgement& earlier) const;

    /// How far the spawn fell short of the mean of all that could have come, as a share of that.
    /// It is worked out only where it may be bad luck, and is otherwise 0.
    double misfortune() const { return misfortune_; }
    bool isUnlucky() const;

    Message verdict() const;
    /// For mistakes or blunders, each of which repeats the one before.
    static KeyMoment mistakeMoment(std::span<const Judgement> run);
    KeyMoment luckMoment() const;

private:
    Message comparison() const;

    int frame_;
    int number_;
    Direction played_;
    Spawn spawn_;
    Evaluation before_;
    /// Only from an inaccuracy up.
    Cause cause_;
    double misfortune_ = 0;
};

} // namespace puzzlebox::twenty48
