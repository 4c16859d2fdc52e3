#include "core/games/maze/rules/setup.h"

#include "core/games/maze/board/solver.h"

#include <algorithm>

namespace puzzlebox::maze {
namespace {

constexpr std::array<std::string_view, wallKinds.size()> densityKeys{"bounce", "sticky", "diode"};

Setting densityRow(Wall wall, Phrase label, std::string_view fallback) {
    return {.key = densityKeys[std::to_underlying(wall)],
            .label = label,
            .kind = Setting::Kind::Percent,
            .fallback = fallback,
            .high = 40};
}

} // namespace

const SettingsTable& settingsTable() {
    constexpr Phrase easy = PHRASE("maze", "Easy");
    constexpr Phrase normal = PHRASE("maze", "Normal");
    constexpr Phrase hard = PHRASE("maze", "Hard");
    constexpr Phrase expert = PHRASE("maze", "Expert");
    static const SettingsTable table{
        .rows =
            {{.key = "size",
              .label = PHRASE("maze", "Width and height"),
              .kind = Setting::Kind::Size,
              .fallback = "10x10",
              // Wider than the generator's range, so that it holds the size of any typed maze.
              .low = 1,
              .high = Shape::mostCells,
              .extraSides = {PHRASE("maze", "Boards across"), PHRASE("maze", "Boards down"),
                             PHRASE("maze", "Layers")}},
             {.key = "difficulty",
              .label = PHRASE("maze", "Difficulty"),
              .kind = Setting::Kind::Choice,
              .fallback = "normal",
              .choices = {{"easy", easy}, {"normal", normal}, {"hard", hard}, {"expert", expert}}},
             {.key = "largest",
              .label = PHRASE("maze", "Largest number"),
              .fallback = "9",
              .low = 2,
              .high = Recipe::largestNumber},
             densityRow(Wall::Bounce, PHRASE("maze", "Bouncing walls"), "7"),
             densityRow(Wall::Sticky, PHRASE("maze", "Sticky walls"), "4"),
             densityRow(Wall::Diode, PHRASE("maze", "Diodes"), "4"),
             {.key = "portals",
              .label = PHRASE("maze", "Pairs of portals"),
              .fallback = "0",
              .high = 12}},
        .presets = {{"easy", easy, "difficulty=easy largest=6 sticky=0 diode=0"},
                    {"normal", normal, ""},
                    {"hard", hard, "difficulty=hard"},
                    {"expert", expert, "difficulty=expert"},
                    {"large", PHRASE("maze", "Large"), "size=30x30 difficulty=hard"},
                    {"3d", PHRASE("maze", "3D"), "size=8x8x3 largest=7"},
                    {"4d", PHRASE("maze", "4D"), "size=6x6x2x2 largest=5"},
                    {"5d-small", PHRASE("maze", "Small 5D"), "size=4x4x2x2x2 largest=3"},
                    {"5d", PHRASE("maze", "5D"), "size=10x10x4x2x2 difficulty=hard portals=8"}}};
    return table;
}

Result<Recipe> recipeOf(const Settings& settings) {
    const Settings::Value& size = settings.value("size");
    constexpr int longestSide = 500;
    if (std::min(size[Shape::X], size[Shape::Y]) < 2 || std::ranges::max(size) > longestSide) {
        return failure(
            PHRASE(
                "maze",
                "“size” cannot be %1 for a new maze: use a width and a height of at least 2, and no side above %2."),
            sizeText(size), longestSide);
    }
    if (!Shape::fits(size)) {
        return failure(
            PHRASE("maze", "%1 is more than %2 cells: shorten a side, or use fewer boards."),
            sizeText(size), Shape::mostCells);
    }
    Recipe recipe{.shape = Shape(size),
                  .largest = settings.number("largest"),
                  .portals = settings.number("portals"),
                  .difficulty = static_cast<Difficulty>(settings.number("difficulty"))};
    std::ranges::transform(densityKeys, recipe.wallPercent.begin(),
                           [&](std::string_view key) { return settings.number(key); });
    return recipe;
}

Settings settingsNear(const Maze& maze) {
    const Shape& shape = maze.shape();
    Settings settings(settingsTable());
    settings.set("size", {shape.lengths().begin(), shape.lengths().end()});
    settings.set("portals", {static_cast<int>(maze.portals().size())});

    int largest = 0;
    for (Cell cell = 0; cell < maze.cellCount(); ++cell) {
        largest = std::max(largest, maze.number(cell));
    }
    settings.set("largest", {largest});

    const int edges =
        std::max(1, shape.boardCount() * (2 * shape.boardArea() - shape.width() - shape.height()));
    for (const Wall wall : wallKinds) {
        const auto inner = std::ranges::count_if(maze.walls(wall), [&](const auto& edge) {
            return shape.beside(edge.first, edge.second).has_value();
        });
        settings.set(densityKeys[std::to_underlying(wall)],
                     {static_cast<int>(100 * inner / edges)});
    }

    const int length = solve(maze).length();
    for (const Difficulty level :
         {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Expert}) {
        if (level == Difficulty::Easy ||
            length >= Recipe{.shape = shape, .difficulty = level}.shortestSolution()) {
            settings.set("difficulty", {std::to_underlying(level)});
        }
    }
    return settings;
}

} // namespace puzzlebox::maze
