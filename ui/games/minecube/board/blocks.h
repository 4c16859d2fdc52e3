#pragma once

#include "ui/games/minecube/render/cube_renderer.h"
#include "ui/games/minecube/scene/camera.h"
#include "ui/games/minecube/scene/scene.h"

namespace puzzlebox::ui::minecube {

/// A cell as one frame of the 3D view has it.
struct Block {
    Cell cell = 0;
    QVector3D centre;
    float side = 0;

    /// From 0 to 1, after fog and filters.
    double opacity = 1;
    bool hasSymbol = false;
};

/// The farthest first. The player's own block is at `player`, which may be between two cells.
std::vector<Block> blocksOf(const Scene& scene, const Lens& lens, QVector3D player);

Cube cubeOf(const Block& block, const Face& face);

/// The cells on the line of sight through a point: first the one that a click there most likely
/// means, then the others from front to back.
std::vector<Cell> cellsUnder(QPointF point, const std::vector<Block>& blocks, const Scene& scene,
                             const Lens& lens);

} // namespace puzzlebox::ui::minecube
