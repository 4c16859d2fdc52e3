#include "core/games/sliding/solver/tile_by_tile.h"

#include "core/games/sliding/solver/geometry.h"

#include <cassert>

namespace puzzlebox::sliding {
namespace {

/// Brings one or two tiles somewhere in the fewest moves, leaving locked cells alone.
class Carrier {
public:
    explicit Carrier(const Board& board)
        : board_(board), geometry_(board), locked_(board.cellCount()) {}

    void placeEdge(std::span<const int> cells) {
        for (const int home : cells.first(cells.size() - 2)) {
            carryTo(home + 1, home);
            locked_[home] = true;
        }
        const int first = cells[cells.size() - 2];
        const int corner = cells.back();
        if (!areHome(board_, cells)) {
            // Gathering the pair first keeps the search for both at once small.
            carryTo(first + 1, corner);
            locked_[corner] = true;
            carry(corner + 1, corner + 1,
                  [&](Spots spots) { return geometry_.distance(spots.first, corner) <= 2; });
            locked_[corner] = false;
            placePair(first, corner);
        }
    }

    void placePair(int first, int second) {
        carry(first + 1, second + 1,
              [&](Spots spots) { return spots.first == first && spots.second == second; });
    }

    const std::vector<Slide>& moves() const { return moves_; }

private:
    /// The cells of the blank and of the carried tiles, which may be one and the same.
    struct Spots {
        int blank;
        int first;
        int second;
    };
    struct Visit {
        Spots spots;
        int parent;
        Slide slide;
    };

    void carryTo(Tile tile, int cell) {
        carry(tile, tile, [&](Spots spots) { return spots.first == cell; });
    }

    int cellOf(Tile tile) const {
        const std::span tiles = board_.tiles();
        return static_cast<int>(std::ranges::find(tiles, tile) - tiles.begin());
    }

    template <class Goal>
    void carry(Tile first, Tile second, Goal isGoal) {
        const int cells = board_.cellCount();
        std::vector<bool> seen(cells * cells * cells);
        std::vector<Visit> queue{{{board_.blank(), cellOf(first), cellOf(second)}, 0, {}}};
        int head = 0;
        for (; !isGoal(queue[head].spots); ++head) {
            const Spots from = queue[head].spots;
            for (const auto [cell, slide] : geometry_.exits(from.blank)) {
                const Spots to{cell, from.first == cell ? from.blank : from.first,
                               from.second == cell ? from.blank : from.second};
                const int index = (to.first * cells + to.second) * cells + to.blank;
                if (!locked_[cell] && !seen[index]) {
                    seen[index] = true;
                    queue.push_back({to, head, slide});
                }
            }
            assert(head + 1 < std::ssize(queue));
        }
        std::vector<Slide> way;
        for (; head != 0; head = queue[head].parent) {
            way.push_back(queue[head].slide);
        }
        std::ranges::reverse(way);
        extend(board_, moves_, way);
    }

    Board board_;
    Geometry geometry_;
    std::vector<bool> locked_;
    std::vector<Slide> moves_;
};

} // namespace

std::vector<Slide> edgeTileByTile(const Board& board, Edge edge) {
    Carrier carrier(board);
    carrier.placeEdge(Area(board).cellsOf(edge));
    return carrier.moves();
}

std::vector<Slide> solveTileByTile(Board board) {
    std::vector<Slide> moves;
    Area area(board);
    for (; area.canLose(area.nextEdge()); area.lose(area.nextEdge())) {
        extend(board, moves, edgeTileByTile(area.cutFrom(board), area.nextEdge()));
    }
    // Of the last 2×2, the top row leaves at most the one tile below it.
    Carrier carrier(area.cutFrom(board));
    carrier.placePair(0, 1);
    extend(board, moves, carrier.moves());
    if (!board.isSolved()) {
        moves.push_back(Slide::Left);
    }
    return moves;
}

} // namespace puzzlebox::sliding
