#include "ui/games/minecube/board/blocks.h"

#include <ranges>

namespace puzzlebox::ui::minecube {
namespace {

using Kind = Face::Kind;

constexpr float fullSide = 0.52F;
constexpr float speckSide = 0.085F;

/// A number that counts no unexplored cell any more has nothing left to tell.
bool isSpent(const Sight& sight, Cell cell) {
    return std::ranges::none_of(sight.grid().around(cell), [&](Cell other) {
        return sight.look(other) == Look::Unexplored || sight.look(other) == Look::Question;
    });
}

/// What is near the player is large and what is far is small, so that a map with a hundred numbers
/// still reads at a glance where the next step is decided.
Block shapeOf(const Sight& sight, Cell cell, const Face& face, int height, bool sliced) {
    const int distance = sliced ? 1 : sight.grid().chebyshev(cell, sight.player());
    const int nearness = 30 - sight.grid().manhattan(cell, sight.player());
    if (face.player || face.target || face.evidence || face.focused || face.kind == Kind::Exit) {
        return {.side = fullSide, .rank = face.player ? 200 : 100 + nearness};
    }
    switch (face.kind) {
    case Kind::Unexplored:
        return {.side = face.counted ? 0.15F
                        : sliced     ? 0.2F
                                     : speckSide,
                .opacity = face.counted ? 1 : 0.55,
                // Only in a slice is there room for every cell's odds.
                .rank = sliced && face.risk ? nearness : 0};
    case Kind::ProvenSafe:
    case Kind::ProvenMine:
        if (sliced || sight.grid().manhattan(cell, sight.player()) == 1) {
            return {.side = 0.3F, .rank = 50 + nearness};
        }
        return distance <= 2 && face.kind == Kind::ProvenMine
                   ? Block{.side = 0.22F, .rank = nearness}
                   : Block{.side = 0.14F, .opacity = 0.85};
    case Kind::Rock:
        return {.side = distance <= 1 ? 0.5F : distance == 2 && height == 0 ? 0.4F : 0.26F};
    case Kind::Explored:
        if (distance > 2 || std::abs(height) > 1 || isSpent(sight, cell)) {
            return {.side = 0.24F, .opacity = 0.42, .rank = 30 + nearness};
        }
        return {.side = distance <= 1 ? 0.46F : 0.36F,
                .opacity = distance <= 1 ? 1 : 0.8,
                .rank = 60 + nearness};
    case Kind::MissedMine:
        return {.side = 0.24F, .opacity = 0.65, .rank = nearness};
    default:
        return {.side = 0.38F, .rank = 45 + nearness};
    }
}

QVector4D tint(const QColor& colour, double opacity) {
    return {colour.redF(), colour.greenF(), colour.blueF(), static_cast<float>(opacity)};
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
        const int height = sight.grid().coord(cell).y - sight.grid().coord(sight.player()).y;
        Block block = shapeOf(sight, cell, face, sliced ? 0 : height, sliced);
        block.height = height;
        block.cell = cell;
        block.centre = face.player ? player : pointOf(sight.grid().coord(cell));
        block.opacity *=
            (faint ? 0.16 : 1) * std::max(lens.clarityAt(block.centre),
                                          face.kind == Kind::Exit || face.target ? 0.6 : 0);
        block.rank = faint ? 0 : block.rank;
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
    QColor colour = colourOf(face, darkTheme());
    if (face.kind == Kind::Explored && block.height != 0) {
        // In a tangle of cubes, the hardest thing to see is which layer each is on.
        colour = mixed(colour, block.height > 0 ? QColor(0xa864d8) : QColor(0x14889a), 0.85);
    }
    const bool lit = face.target || face.evidence || face.focused;
    const double body = face.kind == Kind::Rock || face.player ? 1
                        : face.kind == Kind::Explored          ? 0.78
                        : block.rank > 0                       ? 0.5
                                                               : 0.75;
    const double edges = face.kind == Kind::Unexplored && !lit ? 0 : 0.85;
    return {block.centre, block.side, tint(colour, body * block.opacity),
            tint(mixed(colour, Qt::white, lit ? 0.9 : 0.25), edges * block.opacity)};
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
