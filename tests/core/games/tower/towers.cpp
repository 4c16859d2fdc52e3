#include "tests/core/games/tower/towers.h"

#include "core/formats/json.h"
#include "core/games/tower/generator/generator.h"
#include "core/games/tower/generator/params_json.h"
#include "core/games/tower/world/tower_json.h"

namespace puzzlebox::tower {

using testing::must;

QJsonObject sketchJson(const std::vector<QStringList>& floors) {
    QJsonArray drawn;
    for (const QStringList& rows : floors) {
        QJsonArray map;
        for (int y = 0; y < side; ++y) {
            QStringList tiles = ("## " + rows.value(y - 1)).split(' ', Qt::SkipEmptyParts);
            tiles += QStringList(side - tiles.size(), "##");
            map.append(tiles.join(' '));
        }
        drawn.append(QJsonObject{{"map", map}});
    }
    QJsonObject tower = must(json::parse(R"({
        "hero": {"hp": 100, "atk": 10, "def": 10},
        "monsters": [{"hp": 30, "atk": 20, "def": 0, "exp": 1},
                     {"hp": 30, "atk": 40, "def": 0, "exp": 1, "sprite": "orc"},
                     {"hp": 1, "atk": 0, "def": 50, "sprite": "golem"},
                     {"hp": 36, "atk": 40, "def": 0, "sprite": "dragon"}],
        "levels": [{"exp": 2, "def": 5}],
        "items": {"red_gem": [{"atk": 2}], "blue_gem": [{"def": 5}],
                  "red_potion": [{"hp": 50}, {"hp": 70}]}})"))
                            .toObject();
    tower["floors"] = drawn;
    return tower;
}

Tower sketch(const std::vector<QStringList>& floors) {
    return must(readTower(sketchJson(floors)));
}

Tower playable(const std::vector<QStringList>& floors) {
    return must(MagicTower::fromJson(sketchJson(floors)));
}

Result<State> stateAfter(const Tower& tower, std::string_view moves) {
    return after(tower, startOf(tower), must(parseRoute(moves)));
}

Params paramsOf(std::string_view preset) {
    return Params::from(must(Settings(settingsTable()).withPreset(preset)));
}

Result<Tower> towerFrom(const Params& params, std::uint64_t seed) {
    Rng rng(seed);
    Budget budget;
    return generateTower(params, rng, budget);
}

Result<Params> paramsFrom(const QByteArray& file) {
    return readParams(must(json::parse(file)).toObject(), paramsOf("short").settings());
}

Result<Tower> towerFrom(const QByteArray& file, std::uint64_t seed) {
    TRY_LET(params, paramsFrom(file));
    return towerFrom(params, seed);
}

} // namespace puzzlebox::tower
