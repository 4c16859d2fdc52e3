#include "core/games/sliding/solver/separation_search.h"

#include "core/base/rng.h"
#include "core/games/sliding/board/phase.h"
#include "core/games/sliding/solver/geometry.h"

#include <bitset>
#include <tuple>

namespace puzzlebox::sliding {
namespace {

class Separator {
public:
    Separator(const Board& board, Edge edge) : geometry_(board) {
        Rng rng(0);
        Position start{.blank = board.blank(), .cameFrom = board.blank()};
        const int half = halfOf(board, edge);
        for (int cell = 0; cell < board.cellCount(); ++cell) {
            const int line = lineOf(board, edge, cell);
            cells_.push_back({.tileKey = rng.next(),
                              .blankKey = rng.next(),
                              .depth = line < half ? half - line : line - half + 1});
            second_[cell] = line >= half;
            start.second[cell] = board[cell] != 0 && lineOf(board, edge, board[cell] - 1) >= half;
        }
        positions_ = {start};
    }

    /// Goes one move deeper, and returns the number of positions that it weighed.
    std::size_t advance() {
        constexpr std::size_t breadth = 300;
        std::vector<Position> children;
        for (const Position& position : positions_) {
            for (const Geometry::Exit exit : geometry_.exits(position.blank)) {
                if (exit.cell != position.cameFrom) {
                    children.push_back(after(position, exit));
                }
            }
        }
        const std::size_t weighed = children.size();
        std::ranges::stable_sort(
            children, {}, [](const Position& child) { return std::tuple(child.score, child.key); });
        const auto repeats = std::ranges::unique(children, {}, &Position::key);
        children.resize(std::min<std::size_t>(repeats.begin() - children.begin(), breadth));
        for (Position& child : children) {
            links_.push_back(child.link);
            child.index = static_cast<int>(links_.size()) - 1;
        }
        positions_ = std::move(children);
        return weighed;
    }

    std::optional<std::vector<Slide>> solution() const {
        if (positions_.front().score > 0) {
            return std::nullopt;
        }
        std::vector<Slide> path;
        for (int index = positions_.front().index; index >= 0; index = links_[index].parent) {
            path.push_back(links_[index].slide);
        }
        std::ranges::reverse(path);
        return path;
    }

private:
    using Cells = std::bitset<std::size_t{Board::longestSide} * Board::longestSide>;

    struct Link {
        int parent = -1;
        Slide slide{};
    };

    struct Position {
        /// The cells that hold tiles of the second half. The tiles of one half are taken as alike.
        Cells second;
        int blank = 0;
        int cameFrom = 0;
        /// 0 once the halves are separated.
        int score = 0;
        std::uint64_t key = 0;
        Link link;
        int index = -1;
    };

    struct Cell {
        std::uint64_t tileKey;
        std::uint64_t blankKey;
        /// The steps that take a tile from here into the other half.
        int depth;
    };

    Position after(const Position& position, Geometry::Exit exit) const {
        Position child{.second = position.second,
                       .blank = exit.cell,
                       .cameFrom = position.blank,
                       .key = position.key ^ cells_[position.blank].blankKey ^
                              cells_[exit.cell].blankKey,
                       .link = {position.index, exit.slide}};
        if (child.second[exit.cell]) {
            child.second.reset(exit.cell).set(position.blank);
            child.key ^= cells_[exit.cell].tileKey ^ cells_[position.blank].tileKey;
        }
        if ((child.second & ~second_).none()) {
            return child;
        }
        const Cells strays = (child.second ^ second_).reset(child.blank);
        int nearest = geometry_.cellCount();
        for (int cell = 0; cell < geometry_.cellCount(); ++cell) {
            if (strays[cell]) {
                // A step of a lone tile takes about five moves.
                child.score += 5 * cells_[cell].depth;
                nearest = std::min(nearest, geometry_.distance(child.blank, cell));
            }
        }
        child.score += nearest;
        return child;
    }

    Geometry geometry_;
    std::vector<Cell> cells_;
    Cells second_;
    /// The best comes first.
    std::vector<Position> positions_;
    std::vector<Link> links_;
};

} // namespace

std::optional<std::vector<Slide>> separationByBeam(const Board& board, Edge edge, int longest,
                                                   Budget& budget) {
    Separator separator(board, edge);
    for (int length = 1; length <= longest && budget.spend(separator.advance()); ++length) {
        if (auto moves = separator.solution()) {
            return moves;
        }
    }
    return std::nullopt;
}

} // namespace puzzlebox::sliding
