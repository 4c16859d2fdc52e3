#include "core/games/tower/teacher/examiners.h"

#include "core/games/tower/coach/played_route.h"
#include "core/games/tower/search/planner.h"
#include "core/games/tower/teacher/judging.h"
#include "core/games/tower/world/walk.h"

#include <QJsonArray>

namespace puzzlebox::tower {
namespace {

using TowerGame = Playthrough<MagicTower>;

/// The door or monster that the last move paid for.
std::optional<int> lastDecision(const TowerGame& game) {
    const State& before = game.state(game.lastFrame() - 1);
    const std::optional<int> place = decisionBetween(game.puzzle(), before, game.state());
    return place && !isFreeFight(game.puzzle(), before, *place) ? place : std::nullopt;
}

std::optional<Slip> slipAt(const TowerGame& game, int frame, int place) {
    return slipBetween(game.puzzle(), game.state(frame - 1), place, game.state(frame));
}

Verdict turnedDown(const Slip& slip) {
    Verdict verdict{.kind = Verdict::Kind::Wrong, .highlight = {.target = slip.place}};
    Message why = slip.loss.why;
    if (slip.loss.rival) {
        why = PHRASE("tower", "This key is needed for another door, which is marked.");
        verdict.highlight.evidence = {*slip.loss.rival};
    }
    verdict.reason =
        slip.hpAfter == 0
            ? Message(PHRASE("tower", "After that you could not beat the boss. %1"), why)
            : Message(PHRASE("tower", "That would end with at most %1 HP, and %2 can be kept. %3"),
                      slip.hpAfter, slip.hpBefore, why);
    return verdict;
}

/// Its hints are exact, where the coach's are only the best that it finds.
class ExactExaminer : public Examiner {
public:
    std::optional<Advice> hint(const Session& session) const override {
        const TowerGame& game = TowerGame::of(session);
        const Tower& tower = game.puzzle();
        Route moves = choresFrom(tower, game.state());
        const State ready = after(tower, game.state(), moves).value();
        const Plan plan = bestPlanFrom(tower, ready);
        if (plan.steps.empty()) {
            return std::nullopt;
        }
        const int place = plan.steps.front();
        std::ranges::copy(routeThrough(tower, ready, std::array{place}).value_or(Route()),
                          std::back_inserter(moves));
        return Advice{
            .headline = actionAt(game.notes(game.lastFrame()).appliedTo(tower), place),
            .reason = {PHRASE("tower", "This way ends with %1 HP, the most that can be kept."),
                       plan.hp.value_or(0)},
            .moves = moveTexts<MagicTower>(moves),
            .highlight = {.target = place}};
    }
};

class LevelExaminer final : public ExactExaminer {
public:
    explicit LevelExaminer(const puzzlebox::Level& level) : goal_(level.stars.three) {
        const QJsonArray steps = level.task["steps"].toArray();
        steps_.reserve(steps.size());
        for (const QJsonValue step : steps) {
            steps_.push_back(
                {levelText(step["text"]), step["until"].toInt(), step["point"].toBool()});
        }
    }

    Nudge task(const Session& session) const override {
        const State& state = TowerGame::of(session).state();
        for (const Step& step : steps_) {
            if (!state.cleared.contains(step.until)) {
                return {step.text,
                        {.target = step.points ? std::optional(step.until) : std::nullopt}};
            }
        }
        return {{PHRASE("tower", "Beat the boss with %1 HP left."), goal_}};
    }

    Verdict judge(const Session& session) const override {
        const TowerGame& game = TowerGame::of(session);
        const std::optional<int> place = lastDecision(game);
        const std::optional<Slip> slip =
            place ? slipAt(game, game.lastFrame(), *place) : std::nullopt;
        if (slip && (!steps_.empty() || slip->hpAfter == 0)) {
            return turnedDown(*slip);
        }
        return game.state().won ? Verdict{Verdict::Kind::Solved, closingRemark(session)}
                                : Verdict();
    }

private:
    struct Step {
        Message text;
        int until = 0;
        bool points = false;
    };

    static Message closingRemark(const Session& session) {
        const PlayedRoute played(session);
        const std::vector<int> line = played.line();
        for (const int decision : std::span(line).subspan(1)) {
            const PlayedRoute::Decision& made = played.decisions()[decision];
            if (const std::optional<Slip> slip = slipAt(played.game(), made.frame, made.step)) {
                return {
                    PHRASE("tower", "%1 HP can be kept. The first loss: %2. %3"), slip->hpBefore,
                    exactActionAt(played.tower(), played.game().state(made.frame - 1), made.step),
                    slip->loss.why};
            }
        }
        return PHRASE("tower", "No route keeps more HP.");
    }

    std::vector<Step> steps_;
    int goal_;
};

class DrillExaminer final : public ExactExaminer {
public:
    Nudge task(const Session& session) const override {
        const TowerGame& game = TowerGame::of(session);
        const Tower& tower = game.puzzle();
        Nudge nudge{
            tower.floorCount() > 1
                ? PHRASE(
                      "tower",
                      "Your tower is cut down to one choice, with a boss to match. Which door or fight comes first, to have the most HP left after the boss? Look at both floors.")
                : PHRASE(
                      "tower",
                      "Your tower is cut down to one choice, with a boss to match. Which door or fight comes first, to have the most HP left after the boss?")};
        if (!session.isOver()) {
            for (const Opening& opening : openingsAt(tower, afterChores(tower, game.state()))) {
                nudge.highlight.evidence.push_back(opening.place);
            }
        }
        return nudge;
    }

    Verdict judge(const Session& session) const override {
        const TowerGame& game = TowerGame::of(session);
        const std::optional<int> place = lastDecision(game);
        if (!place) {
            return {};
        }
        if (const std::optional<Slip> slip = slipAt(game, game.lastFrame(), *place)) {
            return turnedDown(*slip);
        }
        return {Verdict::Kind::Solved,
                {PHRASE("tower", "This way ends with %1 HP, the most that can be kept."),
                 bestPlanFrom(game.puzzle(), game.state()).hp.value_or(0)}};
    }
};

} // namespace

std::unique_ptr<Examiner> levelExaminer(const puzzlebox::Level& level) {
    return std::make_unique<LevelExaminer>(level);
}

std::unique_ptr<Examiner> drillExaminer() {
    return std::make_unique<DrillExaminer>();
}

} // namespace puzzlebox::tower
