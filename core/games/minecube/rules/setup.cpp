#include "core/games/minecube/rules/setup.h"

#include "core/games/minecube/maps/classic.h"
#include "core/games/minecube/maps/fair.h"
#include "core/games/minecube/rules/rules.h"

#include <cmath>

namespace puzzlebox::minecube {
namespace {

struct Level {
    Preset preset;
    Challenge challenge;
};

constexpr std::array<Level, 6> levels{{
    {{"tutorial", PHRASE("minecube", "Tutorial"),
      "size=4x4x4 mines=7 lives=5 pre_explore=1 exit_number=on"},
     {.mostRounds = 0, .beyondZeros = true}},
    {{"easy", PHRASE("minecube", "Easy"), "size=5x5x5 mines=9 lives=4 pre_explore=1"},
     {.fewestRounds = 1, .mostRounds = 2, .ambush = Ambush{4, 8}}},
    {{"normal", PHRASE("minecube", "Normal"), ""},
     {.fewestRounds = 2, .mostRounds = 4, .ambush = Ambush{3, 7}}},
    {{"hard", PHRASE("minecube", "Hard"), "size=7x7x7 mines=15 lives=2"},
     {.fewestRounds = 5, .mostRounds = 10, .ambush = Ambush{2, 7}}},
    {{"cave", PHRASE("minecube", "Cave"), "size=9x4x9 mines=10 rocks=10"},
     {.fewestRounds = 2, .mostRounds = 4, .ambush = Ambush{3, 6}}},
    // Rocks alone stop most walkers with three lives, which would leave the rare route open.
    {{"labyrinth", PHRASE("minecube", "Labyrinth"), "size=9x3x9 mines=10 rocks=30"},
     {.fewestRounds = 3, .winding = true, .ambush = Ambush{5, 5}}},
}};

MapSpec specWithoutChallenge(const Settings& settings) {
    const Settings::Value& size = settings.value("size");
    return {Grid{{size[0], size[1], size[2]}}, settings.number("mines"), settings.number("rocks")};
}

/// Several percentages round to the same count of cells, so a preset's come first.
MapSpec specOf(const Map& map, const Settings& defaults) {
    const int mines = map.count(Terrain::Mine);
    const int rocks = map.count(Terrain::Rock);
    for (const Level& level : levels) {
        const MapSpec spec = specWithoutChallenge(defaults.withPreset(level.preset));
        if (spec.grid == map.grid && spec.mineCount() == mines && spec.rockCount() == rocks) {
            return spec;
        }
    }
    const auto percent = [&](int cells) { return (200 * cells / map.grid.cellCount() + 1) / 2; };
    return {map.grid, percent(mines), percent(rocks)};
}

Modifiers modifiersOf(const Settings& settings) {
    return {.hiddenExit = settings.isOn("hidden_exit"),
            .exitNumber = settings.isOn("exit_number"),
            .sixCount = settings.isOn("six_count"),
            .preExplore = settings.number("pre_explore"),
            .noAnalysis = settings.isOn("no_analysis")};
}

} // namespace

SettingsTable settingsTable() {
    using Kind = Setting::Kind;
    SettingsTable table{
        .rows = {
            {"size", PHRASE("minecube", "Size"), Kind::Size, "6x6x6", 3, Grid::longestSide},
            {"mines", PHRASE("minecube", "Mines"), Kind::Percent, "12", 5, 20},
            {"rocks", PHRASE("minecube", "Rocks"), Kind::Percent, "0", 0, 30},
            {.key = "map",
             .label = PHRASE("minecube", "Map"),
             .kind = Kind::Choice,
             .fallback = "fair",
             .choices = {{"fair", PHRASE("minecube", "No guessing")},
                         {"classic", PHRASE("minecube", "Classic")}},
             .outsidePresets = true},
            {"lives", PHRASE("minecube", "Lives"), Kind::Number, "3", 1, Puzzle::mostLives},
            {"pre_explore", PHRASE("minecube", "Pre-explored radius"), Kind::Number, "0", 0, 2},
            {"hidden_exit", PHRASE("minecube", "Hide the exit"), Kind::Switch, "off"},
            {"exit_number", PHRASE("minecube", "Show the exit's number"), Kind::Switch, "off"},
            {"six_count", PHRASE("minecube", "Show six-neighbour counts"), Kind::Switch, "off"},
            {"no_analysis", PHRASE("minecube", "No analysis or hints"), Kind::Switch, "off"},
            {.key = "cascade",
             .label = PHRASE("minecube", "Zeros open their neighbours"),
             .kind = Kind::Switch,
             .fallback = "on",
             .offUnlessNamed = true,
             .offLabel = PHRASE("minecube", "No cascade")}}};
    for (const Level& level : levels) {
        table.presets.push_back(level.preset);
    }
    return table;
}

MapKind mapKindOf(const Settings& settings) {
    return static_cast<MapKind>(settings.number("map"));
}

MapSpec mapSpecOf(const Settings& settings) {
    MapSpec spec = specWithoutChallenge(settings);
    for (const Level& level : levels) {
        if (spec == specWithoutChallenge(settings.withPreset(level.preset))) {
            spec.challenge = level.challenge;
            break;
        }
    }
    return spec;
}

Puzzle puzzleOn(Map map, const Settings& settings) {
    return {std::move(map), settings.number("lives"), modifiersOf(settings),
            settings.isOn("cascade")};
}

double difficulty(const Settings& settings) {
    const MapSpec spec = specWithoutChallenge(settings);
    const Modifiers modifiers = modifiersOf(settings);
    constexpr std::array preExploreFactors{1.0, 0.85, 0.72};
    return spec.minePercent / 12.0 * std::sqrt(spec.grid.cellCount() / 216.0) *
           (3.0 / settings.number("lives")) * (1 + 0.015 * spec.rockPercent) *
           (modifiers.hiddenExit ? 1.35 : 1) * (modifiers.exitNumber ? 0.92 : 1) *
           (modifiers.sixCount ? 0.75 : 1) * preExploreFactors[modifiers.preExplore] *
           (modifiers.noAnalysis ? 1.12 : 1);
}

Result<Puzzle> Minecube::generate(const Settings& settings, Rng& rng, Budget& budget) {
    const MapSpec spec = mapSpecOf(settings);
    if (spec.rockPercent > 20 && spec.minePercent > 15) {
        return failure(PHRASE("minecube", "More than 20% rocks leave room for at most 15% mines. "
                                          "Lower the rocks or the mines."));
    }
    std::optional<Map> map =
        mapKindOf(settings) == MapKind::Fair ? fairMap(spec, rng, budget) : classicMap(spec, rng);
    if (!map) {
        return failure(noFairMap);
    }
    return puzzleOn(std::move(*map), settings);
}

Settings Minecube::settingsOf(const Puzzle& puzzle) {
    const Map& map = puzzle.map;
    Settings settings(info().settings);
    const MapSpec spec = specOf(map, settings);
    settings.set("size", {map.grid.size.x, map.grid.size.y, map.grid.size.z});
    settings.set("mines", {spec.minePercent});
    settings.set("rocks", {spec.rockPercent});
    settings.set("map", {static_cast<int>(isFair(map) ? MapKind::Fair : MapKind::Classic)});
    settings.set("lives", {puzzle.lives});
    settings.set("pre_explore", {puzzle.modifiers.preExplore});
    settings.set("hidden_exit", {puzzle.modifiers.hiddenExit ? 1 : 0});
    settings.set("exit_number", {puzzle.modifiers.exitNumber ? 1 : 0});
    settings.set("six_count", {puzzle.modifiers.sixCount ? 1 : 0});
    settings.set("no_analysis", {puzzle.modifiers.noAnalysis ? 1 : 0});
    settings.set("cascade", {puzzle.cascades ? 1 : 0});
    return settings;
}

} // namespace puzzlebox::minecube
