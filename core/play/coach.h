#pragma once

#include "core/play/benchmark.h"
#include "core/play/review.h"
#include "core/play/session.h"
#include "core/play/workshop.h"

namespace puzzlebox {

struct Solution {
    /// From the start of the puzzle, one move an entry. Empty where there is no way to win.
    std::optional<std::vector<std::string>> moves;
    /// What `puzzlebox-cli solve` prints beside the moves.
    QJsonObject details;
    /// Anything that a player should know about it.
    Message remark;
};

/// A game's engine. Its functions are synchronous, may be slow, and may run on several threads at
/// once. A cancelled one returns soon, with an error or with what it has.
class Coach {
public:
    virtual ~Coach() = default;

    /// For the session's last position, from only what the player can see.
    virtual Result<Advice> advise(const Session& session, const Workshop& workshop) const = 0;
    /// `progress` may be empty.
    virtual Result<Review> review(const Session& session, const Workshop& workshop,
                                  const ReviewProgress& progress) const = 0;

    /// Builds whatever tables the puzzle needs, so that `solve` can be timed without them.
    virtual void prepare(const Session& /*session*/, const Workshop& /*workshop*/) const {}
    /// Solves the session's puzzle from its start.
    virtual Result<Solution> solve(const Session& session, const Workshop& workshop) const = 0;

    /// Judges a position for `puzzlebox-cli analyze`.
    virtual Result<QJsonObject> analyze(const QJsonObject& /*position*/,
                                        const Workshop& /*workshop*/) const {
        return failure(PHRASE("coach", "This game has no positions to analyze; use solve."));
    }

    virtual std::vector<Benchmark> benchmarks() const = 0;
};

} // namespace puzzlebox
