#include "core/games/tower/teacher/teacher.h"

#include "core/formats/text.h"
#include "core/games/tower/rules/rules.h"
#include "core/games/tower/teacher/drill.h"
#include "core/games/tower/teacher/examiners.h"
#include "core/games/tower/teacher/judging.h"
#include "core/model/playthrough.h"

namespace puzzlebox::tower {
namespace {

std::string ideaOf(Loss::Cause cause) {
    switch (cause) {
    case Loss::Cause::Spent:
        return "keys";
    case Loss::Cause::CriticalMissed:
        return "criticals";
    case Loss::Cause::ItemsLeft:
    case Loss::Cause::DefenceMissed:
        return "gems";
    case Loss::Cause::HpNeededFirst:
        return "later";
    case Loss::Cause::BossTooEarly:
    case Loss::Cause::NeedlessFight:
        break;
    }
    return "fights";
}

} // namespace

const std::vector<Chapter>& TowerTeacher::chapters() const {
    static const std::vector<Chapter> all = readChapters(MagicTower::info());
    return all;
}

std::span<const Choice> TowerTeacher::ideas() const {
    static constexpr std::array all{Choice{"keys", PHRASE("tower", "Keys")},
                                    Choice{"fights", PHRASE("tower", "Fights that pay")},
                                    Choice{"gems", PHRASE("tower", "Gems before fights")},
                                    Choice{"criticals", PHRASE("tower", "Criticals")},
                                    Choice{"specials", PHRASE("tower", "Specials")},
                                    Choice{"later", PHRASE("tower", "Coming back later")}};
    return all;
}

Phrase TowerTeacher::drillTitle() const {
    return PHRASE("tower", "Which door first?");
}

Result<std::unique_ptr<Examiner>> TowerTeacher::examiner(const Session& start,
                                                         const puzzlebox::Level* level,
                                                         const EngineContext& /*context*/) const {
    if (!canBeJudged(Playthrough<MagicTower>::of(start).puzzle())) {
        return failure(
            PHRASE(
                "tower",
                "This tower is too large for a drill, which has at most %1 doors and monsters, and no tools."),
            mostJudgedGates);
    }
    return level != nullptr ? levelExaminer(*level) : drillExaminer();
}

std::optional<DrillPuzzle> TowerTeacher::drillOf(const Session& game, const KeyMoment& moment,
                                                 const EngineContext& context) const {
    const auto& played = Playthrough<MagicTower>::of(game);
    const Tower tower = played.notes(played.lastFrame()).appliedTo(played.puzzle());
    const std::optional<int> step =
        stepBetween(tower, played.state(moment.to - 1), played.state(moment.to));
    const Result<Route> better = parseRoute(join(moment.better, " "));
    if (!step || isFlight(*step) || !better) {
        return std::nullopt;
    }
    const std::optional<DrillTower> drill =
        drillAt(tower, played.state(moment.from), *step, *better, context.budget);
    if (!drill) {
        return std::nullopt;
    }
    return DrillPuzzle{MagicTower::toJson(drill->tower), ideaOf(drill->cause)};
}

} // namespace puzzlebox::tower
