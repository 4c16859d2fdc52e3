#include "ui/games/minecube/board/blocks.h"

#include <ranges>

namespace puzzlebox::ui::minecube {
namespace {

using Kind = Face::Kind;

constexpr float fullSide = 0.52F;

/// Only what bears on the next step is large, so that a hundred solid cubes leave it in sight.
Block shapeOf(const Sight& sight, Cell cell, const Face& face, bool sliced) {
    const bool near = sliced || sight.grid().chebyshev(cell, sight.player()) <= 2;
    if (face.player || face.target || face.evidence || face.focused || face.kind == Kind::Exit) {
        return {.side = fullSide, .hasSymbol = true};
    }
    if (face.region != Face::Region::None || face.counted) {
        return {.side = face.clue ? fullSide : 0.32F, .hasSymbol = true};
    }
    switch (face.kind) {
    case Kind::Unexplored:
        return {.side = sliced ? 0.34F : face.reachable ? 0.2F : 0.07F, .hasSymbol = sliced};
    case Kind::Explored:
        return {.side = face.finished ? 0.13F : near ? 0.44F : 0.34F, .hasSymbol = !face.finished};
    default:
        return {.side = near ? 0.36F : 0.26F, .hasSymbol = true};
    }
}

} // namespace

std::vector<Block> blocksOf(const Scene& scene, const Lens& lens, QVector3D player) {
    const Sight sight = scene.sight();
    std::vector<Block> blocks;
    for (Cell cell = 0; cell < sight.grid().cellCount(); ++cell) {
        const Face& face = scene.faces()[cell];
        if (face.presence == Face::Presence::Hidden || (face.player && lens.isInside())) {
            continue;
        }
        const bool faint = face.presence == Face::Presence::Faint;
        const bool sliced = scene.filter().slice && !faint;
        Block block = shapeOf(sight, cell, face, sliced);
        block.cell = cell;
        block.centre = face.player ? player : pointOf(sight.grid().coord(cell));
        block.opacity *=
            (faint ? 0.16 : 1) * std::max(std::min(3 * lens.clarityAt(block.centre), 1.0),
                                          face.kind == Kind::Exit || face.target ? 1.0 : 0.0);
        block.hasSymbol &= !faint;
        if (lens.isInside() && face.kind != Kind::Rock && block.side > 0.2F) {
            // From within, the next cell would otherwise fill the view.
            block.side *= 0.55F;
        }
        if (block.opacity > 0.01 && block.centre.distanceToPoint(lens.eye()) > 0.5) {
            blocks.push_back(block);
        }
    }
    std::ranges::sort(blocks, std::greater(), [&](const Block& block) {
        // The player is never hidden.
        return block.cell == sight.player() ? 0 : (block.centre - lens.eye()).lengthSquared();
    });
    return blocks;
}

Cube cubeOf(const Block& block, const Face& face) {
    const QColor colour =
        face.kind == Kind::Unexplored ? colourOf(face).lighter(135) : colourOf(face);
    return {block.centre, block.side, tint(colour, block.opacity),
            tint(colour.darker(150), 0.7 * block.opacity)};
}

std::vector<Cell> cellsUnder(QPointF point, const std::vector<Block>& blocks, const Scene& scene,
                             const Lens& lens) {
    const float reach = lens.isInside() ? 0.4F : 0.7F;
    std::vector<const Block*> hit;
    for (const Block& block : blocks | std::views::reverse) {
        if (scene.faces()[block.cell].presence == Face::Presence::Shown &&
            lens.hits(point, block.centre, std::max(block.side, reach))) {
            hit.push_back(&block);
        }
    }
    // What is drawn under the pointer wins, and otherwise whatever is drawn nearest to it.
    const auto likeliest = std::ranges::min_element(hit, {}, [&](const Block* block) {
        return lens.hits(point, block->centre, block->side)
                   ? 0
                   : QLineF(point, lens.project(block->centre).value_or(QPointF())).length();
    });
    if (likeliest != hit.end()) {
        std::rotate(hit.begin(), likeliest, likeliest + 1);
    }
    std::vector<Cell> cells;
    std::ranges::transform(hit, std::back_inserter(cells), &Block::cell);
    return cells;
}

} // namespace puzzlebox::ui::minecube
