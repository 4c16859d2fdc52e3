#include "core/games/minecube/coach/coach.h"

#include "core/games/minecube/coach/grading.h"
#include "core/games/minecube/coach/hint.h"
#include "core/games/minecube/coach/safe_walk.h"
#include "core/games/minecube/odds/position_json.h"

#include <QJsonArray>

namespace puzzlebox::minecube {

Result<Advice> MinecubeCoach::advise(const Session& session, const EngineContext& context) const {
    const auto& game = Playthrough<Minecube>::of(session);
    const Sight sight(game.puzzle(), game.state());
    if (sight.modifiers().noAnalysis) {
        return failure(PHRASE("minecube", "This game is played without analysis or hints."));
    }
    if (game.isOver()) {
        return failure(PHRASE("minecube", "The game is over, so there is nothing to hint at."));
    }
    PositionAnalysis outlook(sight, context.budget);
    const std::optional<Suggestion> suggestion = outlook.suggest();
    if (!suggestion) {
        return failure(PHRASE("minecube", "Rocks and mines block every way to the exit."));
    }
    return adviceFor(sight, *suggestion, outlook.certainty());
}

Result<Review> MinecubeCoach::review(const Session& session, const EngineContext& context,
                                     const ReviewProgress& progress) const {
    return reviewOf(Playthrough<Minecube>::of(session), context.budget, progress);
}

Result<Solution> MinecubeCoach::solve(const Session& session, const EngineContext& context) const {
    const Map& map = Playthrough<Minecube>::of(session).puzzle().map;
    const std::optional<std::vector<Cell>> shortest = map.shortestRoute();
    const SafeWalk walk = shortest ? guessFreeWalk(map, context.budget) : SafeWalk();
    Solution solution{.details = {{"guess_free", walk.cells.has_value()},
                                  {"exact", walk.certainty == Certainty::Proven}}};
    if (shortest) {
        const std::vector<Direction> steps =
            stepsAlong(map.grid, map.start, walk.cells.value_or(*shortest));
        solution.moves =
            moveTexts<Minecube>(std::vector<Minecube::Move>(steps.begin(), steps.end()));
        if (steps.size() > shortest->size()) {
            solution.remark = PHRASE(
                "minecube",
                "It goes round to gather clues. The shortest route is the one that you could take if you knew every mine.");
        }
    }
    return solution;
}

Result<QJsonObject> MinecubeCoach::analyze(const QJsonObject& position,
                                           const EngineContext& context) const {
    TRY_LET(knowledge, positionFromJson(position));
    Budget share(defaultOddsBudget, context.budget);
    TRY_LET(odds, computeOdds(knowledge, share));
    QJsonArray chances;
    for (const double chance : odds.mineChance) {
        chances.append(chance);
    }
    return QJsonObject{{"exact", odds.certainty == Certainty::Proven}, {"p", chances}};
}

} // namespace puzzlebox::minecube
