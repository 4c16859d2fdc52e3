#pragma once

#include "ui/games/minecube/scene/player_input.h"
#include "ui/games/minecube/scene/scene.h"

namespace puzzlebox::ui::minecube {

/// Where a cell is, and what the player knows of it.
Message cellWords(const Scene& scene, Cell cell);
/// The player, the exit, the six steps, and the numbers nearby.
Message sceneWords(const Scene& scene, const PlayerInput& input);
Message stepWords(const Scene& scene, int from);

} // namespace puzzlebox::ui::minecube
