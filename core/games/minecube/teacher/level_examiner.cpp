#include "core/games/minecube/teacher/level_examiner.h"

#include "core/base/names.h"
#include "core/games/minecube/logic/deducer.h"
#include "core/games/minecube/odds/odds.h"
#include "core/games/minecube/teacher/objection.h"

namespace puzzlebox::minecube {
namespace {

constexpr Names<Guidance, 3> guidanceNames{{"", "numbers", "cell"}};

/// Levels are small, and their layouts are counted in a fraction of this.
constexpr std::uint64_t nodesPerVerdict = defaultOddsBudget / 100;

/// It counts layouts only if the rules of reasoning leave the cell open.
std::vector<Known> provenFor(const Claim& claim) {
    Knowledge knowledge = claim.sight.knowledge(Sight::Flags::Ignored);
    Deducer deducer(knowledge);
    deducer.applyAll();
    if (deducer.cells()[claim.cell] != Known::Nothing) {
        return deducer.cells();
    }
    knowledge.cells = deducer.cells();
    Budget budget(nodesPerVerdict);
    // The numbers come from a real map, so they cannot contradict each other.
    return computeOdds(knowledge, budget).value().proven;
}

} // namespace

LevelExaminer::LevelExaminer(const QJsonObject& task)
    : guidance_(guidanceNames.find(toUtf8(task["guide"].toString())).value_or(Guidance::None)),
      checksMarks_(task["check_marks"].toBool()) {}

Nudge LevelExaminer::task(const Session& session) const {
    const auto& game = Playthrough<Minecube>::of(session);
    return guideFor({game.puzzle(), game.state()}, game.isOver() ? Guidance::None : guidance_);
}

Verdict LevelExaminer::judge(const Session& session) const {
    const Claim claim = lastClaimOf(session);
    if (claim.content == Known::Nothing || (!claim.isStep && !checksMarks_)) {
        return {};
    }
    if (const std::vector<Known> proven = provenFor(claim); proven[claim.cell] != claim.content) {
        return objectionTo(claim, proven);
    }
    if (session.outcome() == Outcome::Won) {
        return {Verdict::Kind::Solved,
                PHRASE("minecube",
                       "You reached the exit, and every cell on your way was proven safe.")};
    }
    return {};
}

} // namespace puzzlebox::minecube
