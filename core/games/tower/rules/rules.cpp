#include "core/games/tower/rules/rules.h"

#include "core/games/tower/generator/generator.h"
#include "core/games/tower/generator/params_json.h"
#include "core/games/tower/search/planner.h"
#include "core/games/tower/world/floor_json.h"
#include "core/games/tower/world/tower_json.h"

namespace puzzlebox::tower {
namespace {

/// Par is a poor yardstick. Towers are compared by the coach's share of the best known.
std::vector<Metric> metricsTable() {
    return {{.key = "par_share",
             .label = PHRASE("tower", "Share of par"),
             .unit = Unit::Share,
             .exportOnly = true},
            timeMetric,
            {.key = "hp", .label = PHRASE("tower", "Final HP"), .prominent = true},
            {.key = "par_hp", .label = PHRASE("tower", "Par"), .exportOnly = true},
            {"floor", PHRASE("tower", "Highest floor")}};
}

/// Each day has more to plan than the one before, and less HP to spare.
constexpr std::array<std::string_view, 7> dailyTable{
    "floors=3 monsters=6 slack=80 luck=60", "floors=4 monsters=8 slack=60 luck=25",
    "floors=5 monsters=10 slack=45 luck=8", "",
    "rooms=12 monsters=13 slack=24 luck=2", "floors=7 monsters=15 slack=18 luck=1",
    "floors=8 monsters=16 slack=12 luck=1"};

} // namespace

const GameInfo& MagicTower::info() {
    static const GameInfo info{.id = "tower",
                               .title = PHRASE("tower", "Magic Tower"),
                               .settings = settingsTable(),
                               .metrics = metricsTable(),
                               .resultMetric = 2,
                               .undo = UndoPolicy::Free,
                               .holdsSecrets = true,
                               .generatesSlowly = true,
                               .dailySettings = dailyTable};
    return info;
}

Result<Tower> MagicTower::generate(const Settings& settings, Rng& rng, Budget& budget) {
    return generateTower(Params::from(settings), rng, budget);
}

Result<Tower> MagicTower::generateFrom(const QJsonObject& parameters, const Settings& settings,
                                       Rng& rng, Budget& budget) {
    TRY_LET(params, readParams(parameters, settings));
    return generateTower(params, rng, budget);
}

Settings MagicTower::settingsOf(const Tower& tower) {
    const SettingsTable& table = info().settings;
    Settings settings = Settings::parse(table, tower.settings).value_or(Settings(table));
    settings.set("floors", {tower.floorCount() - 1});
    settings.set("monsters", {tower.boss()});
    return settings;
}

std::vector<Move> MagicTower::legalMoves(const Tower& tower, const State& state) {
    std::vector<Move> moves;
    for (const Direction direction : directions) {
        moves.insert(moves.end(), {Move::step(direction), Move::pickaxe(direction)});
    }
    for (int floor = 0; floor <= state.highestFloor; ++floor) {
        moves.push_back(Move::teleport(floor));
    }
    moves.push_back(Move::flyer());
    std::erase_if(moves, [&](Move move) { return !after(tower, state, move); });
    return moves;
}

MetricValues MagicTower::metrics(const Tower& tower, const State& state, Timing timing) {
    const auto hp = static_cast<double>(state.hero.hp);
    const auto par = static_cast<double>(tower.parHp);
    return {state.won ? hp / par : noValue, static_cast<double>(timing.clock), hp, par,
            state.highestFloor + 1.0};
}

std::vector<Figure> MagicTower::facts(const Tower& tower, const Settings& /*settings*/) {
    return {{PHRASE("tower", "Floors"), Message(tower.floorCount())}};
}

QJsonObject MagicTower::toJson(const Tower& tower) {
    return towerJson(tower);
}

Result<Tower> MagicTower::fromJson(const QJsonObject& object) {
    TRY_LET(tower, readTower(object));
    if (tower.parHp == 0) {
        constexpr Effort effort{30, 20'000'000};
        Budget budget;
        TRY(renewPar(tower, effort, budget));
    }
    return std::move(tower);
}

QJsonObject MagicTower::identity(const Tower& tower) {
    // Different mistakes cut one position differently, and it is practised only once.
    if (!tower.cutFrom.empty()) {
        return {{"cut_from", toQString(tower.cutFrom)}};
    }
    QJsonArray maps;
    for (const Floor& floor : tower.floors) {
        maps.append(floorJson(floor).value("map"));
    }
    return {{"maps", maps}};
}

} // namespace puzzlebox::tower
