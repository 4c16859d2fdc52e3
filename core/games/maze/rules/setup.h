#pragma once

#include "core/games/maze/generator/recipe.h"
#include "core/model/settings.h"

namespace puzzlebox::maze {

const SettingsTable& settingsTable();
Result<Recipe> recipeOf(const Settings& settings);
/// The nearest settings to a maze that came from elsewhere.
Settings settingsNear(const Maze& maze);

} // namespace puzzlebox::maze
