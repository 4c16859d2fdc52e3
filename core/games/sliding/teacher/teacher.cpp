#include "core/games/sliding/teacher/teacher.h"

#include "core/games/sliding/teacher/drills.h"
#include "core/games/sliding/teacher/examiners.h"
#include "core/model/playthrough.h"

namespace puzzlebox::sliding {
namespace {

constexpr Choice oneTileIdea{"one-tile", PHRASE("sliding", "Moving one tile")};
constexpr Choice rowEndIdea{"row-end", PHRASE("sliding", "The end of a row")};
constexpr Choice lastRowsIdea{"last-rows", PHRASE("sliding", "The last two rows")};
constexpr Choice fringeIdea{"fringe", PHRASE("sliding", "Fringe")};
constexpr Choice gridsIdea{"grids", PHRASE("sliding", "Grids")};

Choice ideaOf(const Phase& phase, const Sliding::Puzzle& drill) {
    if (phase.kind == Phase::Kind::Rest) {
        return lastRowsIdea;
    }
    if (!drill.tiles.empty()) {
        return oneTileIdea;
    }
    if (phase.isGrids()) {
        return gridsIdea;
    }
    return phase.kind == Phase::Kind::Row ? rowEndIdea : fringeIdea;
}

} // namespace

const std::vector<Chapter>& SlidingTeacher::chapters() const {
    static const std::vector<Chapter> all = readChapters(Sliding::info());
    return all;
}

std::span<const Choice> SlidingTeacher::ideas() const {
    static constexpr std::array all{oneTileIdea, rowEndIdea, lastRowsIdea, fringeIdea, gridsIdea};
    return all;
}

Phrase SlidingTeacher::drillTitle() const {
    return PHRASE("sliding", "Finish in the fewest moves");
}

Result<std::unique_ptr<Examiner>> SlidingTeacher::examiner(const Session& start, const Level* level,
                                                           const EngineContext& context) const {
    const QString guide = level != nullptr ? level->task["guide"].toString() : QString();
    if (level != nullptr && guide.isEmpty()) {
        return std::make_unique<FreeExaminer>(level->stars.three);
    }
    const Sliding::Puzzle& puzzle = Playthrough<Sliding>::of(start).puzzle();
    std::optional<ShortestWays> ways =
        drillWays(puzzle.objective(), puzzle.scramble, context.budget);
    if (context.budget.exhausted()) {
        return failure(stoppedPhrase);
    }
    if (!ways || ways->length() == 0 || puzzle.limit.value_or(ways->length()) != ways->length()) {
        return failure(PHRASE("sliding",
                              "This is no drill: it must take 1 to %1 moves, and its “limit” must "
                              "be the proven fewest."),
                       longestDrill);
    }
    return std::make_unique<StrictExaminer>(std::move(*ways), guide == "point");
}

std::optional<DrillPuzzle> SlidingTeacher::drillOf(const Session& game, const KeyMoment& moment,
                                                   const EngineContext& context) const {
    const Attempt attempt(game);
    const Solver solver = coach_.solver(context);
    Method method = methodOf(attempt, solver);
    if (const std::optional<UnfinishedPhase> last = unfinishedPhase(attempt, method, solver)) {
        method.phases.push_back(last->played);
    }
    for (const PlayedPhase& played : method.phases) {
        if (moment.grade < Grade::Inaccuracy || played.from != moment.from ||
            played.to != moment.to) {
            continue;
        }
        if (const auto drill = drillIn(attempt, played, solver, context.budget)) {
            return DrillPuzzle{Sliding::toJson(*drill),
                               std::string(ideaOf(played.phase, *drill).key)};
        }
    }
    return std::nullopt;
}

} // namespace puzzlebox::sliding
