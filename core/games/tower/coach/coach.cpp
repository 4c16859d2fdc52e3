#include "core/games/tower/coach/coach.h"

#include "core/games/tower/coach/best_known.h"
#include "core/games/tower/coach/hint.h"
#include "core/games/tower/coach/medal.h"
#include "core/games/tower/coach/reviewer.h"
#include "core/games/tower/search/bots.h"
#include "core/games/tower/world/part_json.h"

namespace puzzlebox::tower {

Result<Advice> TowerCoach::advise(const Session& session, const EngineContext& context) const {
    std::vector<int> plan;
    if (const std::scoped_lock lock(mutex_); lastGame_ == session.record().id) {
        plan = lastPlan_;
    }
    TRY_LET(advice, hintFor(PlayedRoute(session), plan, context));
    const std::scoped_lock lock(mutex_);
    lastPlan_ = std::move(plan);
    lastGame_ = session.record().id;
    return advice;
}

Result<Review> TowerCoach::review(const Session& session, const EngineContext& context,
                                  const ReviewProgress& progress) const {
    return reviewOf(PlayedRoute(session), context, progress);
}

Result<Solution> TowerCoach::solve(const Session& session, const EngineContext& context) const {
    const Tower& tower = Playthrough<MagicTower>::of(session).puzzle();
    TRY_LET(best, bestKnown(tower, context));
    const RouteShape shape = shapeOf(tower, decisionsOf(tower, startOf(tower), tower.par));
    return Solution{.moves = moveTexts<MagicTower>(tower.par),
                    .details = {{"hp", qint64{tower.parHp}},
                                {"best_hp", qint64{best.hp}},
                                {"best_moves", toQString(routeText(best.moves))},
                                {"best_proven", best.proven},
                                {"gates_opened", shape.opened},
                                {"gates_on_earlier_floors", shape.returns},
                                {"gates_shut", shape.shut}}};
}

std::span<const Metric> TowerCoach::digestMetrics() const {
    static constexpr std::array metrics{bestShareMetric, medalMetric, bestHpMetric};
    return metrics;
}

Result<Digest> TowerCoach::digest(const Session& session, const EngineContext& context) const {
    const PlayedRoute played(session);
    const State& end = played.game().state();
    if (!end.won) {
        return Digest{.values = MetricValues(digestMetrics().size(), noValue)};
    }
    TRY_LET(best, offerRoute(played.tower(), played.routeTo(session.lastFrame()), context));
    const auto bestHp = static_cast<double>(best.hp);
    return Digest{.values = {static_cast<double>(end.hero.hp) / bestHp,
                             static_cast<double>(medalFor(end.hero.hp, best.hp)), bestHp}};
}

Result<QJsonObject> TowerCoach::analyze(const QJsonObject& position,
                                        const EngineContext& /*context*/) const {
    const json::Fields fields(position);
    TRY_LET(heroFields, fieldsOf(fields["hero"], "hero"));
    TRY_LET(monsterFields, fieldsOf(fields["monster"], "monster"));
    for (const char* required : {"atk", "def"}) {
        TRY(within("hero", heroFields.integer(required, 0, largestAttribute)));
    }
    TRY_LET(hero, within("hero", readStats(heroFields)));
    TRY_LET(foe, within("monster", readFoe(monsterFields)));
    const std::optional<Fight> outcome = fight(hero, foe);
    const std::optional<Points> critical = criticalAttack(hero, foe);
    return QJsonObject{{"turns", outcome ? qint64{outcome->turns} : QJsonValue()},
                       {"damage", outcome ? qint64{outcome->damage} : QJsonValue()},
                       {"critical", critical ? qint64{*critical} : QJsonValue()}};
}

} // namespace puzzlebox::tower
