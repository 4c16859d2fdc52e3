#pragma once

#include "core/coaching/review.h"
#include "core/model/engine_context.h"
#include "core/model/session.h"

namespace puzzlebox {

struct Solution {
    /// From the start of the puzzle, one move an entry. Empty where there is no way to win.
    std::optional<std::vector<std::string>> moves;
    /// What `puzzlebox-cli solve` prints beside the moves.
    QJsonObject details;
    /// Anything that a player should know about it.
    Message remark;
};

/// What History keeps of a game's review. DigestStore caches it.
struct Digest {
    struct Phase {
        /// For `phaseLabel` and `practiceSettings`.
        std::string key;
        Millis time = 0;
        /// Of that time.
        Millis pause = 0;
        int moves = 0;
        int shortest = 0;
    };

    /// One value for each of `digestMetrics`.
    MetricValues values;
    std::vector<Phase> phases;
};

/// A game in another program's form, for the clipboard.
struct TextExport {
    Phrase label;
    std::string text;
};

/// A game's engine. Its functions are synchronous, may be slow, and may run on several threads at
/// once. A cancelled one returns soon, with an error or with what it has.
class Coach {
public:
    virtual ~Coach() = default;

    /// For the session's last position, from only what the player can see.
    virtual Result<Advice> advise(const Session& session, const EngineContext& context) const = 0;
    /// `progress` may be empty.
    virtual Result<Review> review(const Session& session, const EngineContext& context,
                                  const ReviewProgress& progress) const = 0;

    /// Builds whatever tables the puzzle needs, so that `solve` can be timed without them.
    virtual void prepare(const Session& /*session*/, const EngineContext& /*context*/) const {}
    /// Solves the session's puzzle from its start.
    virtual Result<Solution> solve(const Session& session, const EngineContext& context) const = 0;

    /// Figures that take an engine to work out.
    virtual std::span<const Metric> digestMetrics() const { return {}; }
    virtual Result<Digest> digest(const Session& /*session*/,
                                  const EngineContext& /*context*/) const {
        return {};
    }
    virtual Message phaseLabel(std::string_view /*key*/) const { return {}; }
    /// Empty for a phase that cannot be practised by itself.
    virtual std::optional<Settings> practiceSettings(const Settings& /*played*/,
                                                     std::string_view /*key*/) const {
        return {};
    }
    virtual std::vector<TextExport> exports(const Session& /*session*/,
                                            const EngineContext& /*context*/) const {
        return {};
    }

    /// Judges a position for `puzzlebox-cli analyze`.
    virtual Result<QJsonObject> analyze(const QJsonObject& /*position*/,
                                        const EngineContext& /*context*/) const {
        return failure(PHRASE("coach", "This game has no positions to analyze; use solve."));
    }
};

} // namespace puzzlebox
