#pragma once

#include "ui/games/tower/board/scene.h"

namespace puzzlebox::ui::tower {

/// The hero, what is next to him, and all that stands on the floor in view.
Message sceneWords(const Scene& scene);
/// What the moves since a frame met, gained and cost.
Message stepWords(const Scene& scene, int from);

} // namespace puzzlebox::ui::tower
