#pragma once

#include "ui/games/minecube/scene/scene.h"

namespace puzzlebox::ui::minecube {

/// A card with the explored ground as one small solid, the player and the exit.
QWidget* makeWholeCubeCard(const Scene& scene);

} // namespace puzzlebox::ui::minecube
