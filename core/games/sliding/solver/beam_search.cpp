#include "core/games/sliding/solver/beam_search.h"

#include "core/base/rng.h"
#include "core/games/sliding/board/phase.h"
#include "core/games/sliding/solver/geometry.h"

#include <bit>
#include <utility>

namespace puzzlebox::sliding {
namespace {

class Beam {
public:
    Beam(const Board& board, Edge edge, int lines)
        : geometry_(board), edge_(Area(board).cellsOf(edge)) {
        Position start;
        start.blank = start.cameFrom = board.blank();
        tabulate(board, edge, lines);
        for (int cell = 0; cell < board.cellCount(); ++cell) {
            const Tile tile = start.tiles[cell] = board[cell];
            start.cost += worth(tile, cell).cost;
            start.key ^= worth(tile, cell).key;
            if (placeInEdge_[tile] >= 0) {
                start.edgeTiles[placeInEdge_[tile]] = cell;
            }
        }
        positions_ = {start};
    }

    /// Goes one move deeper, and returns the number of positions that it weighed.
    std::size_t advance() {
        moves_.clear();
        std::ranges::fill(rivals_, -1);
        for (int parent = 0; parent < std::ssize(positions_); ++parent) {
            for (const Geometry::Exit exit : geometry_.exits(positions_[parent].blank)) {
                if (exit.cell != positions_[parent].cameFrom) {
                    offer(weigh(parent, exit));
                }
            }
        }
        const std::size_t weighed = moves_.size();
        keepBest();
        std::vector<Link>& links = history_.emplace_back();
        links.reserve(moves_.size());
        children_.clear();
        for (const Move& move : moves_) {
            Position& child = children_.emplace_back(positions_[move.link.parent]);
            const Tile tile = child.tiles[move.from];
            child.tiles[child.blank] = tile;
            if (placeInEdge_[tile] >= 0) {
                child.edgeTiles[placeInEdge_[tile]] = child.blank;
            }
            child.cameFrom = std::exchange(child.blank, move.from);
            child.cost = move.cost;
            child.key = move.key;
            links.push_back(move.link);
        }
        std::swap(positions_, children_);
        return weighed;
    }

    /// The moves to the best position that has the edge in place, if there is one.
    std::optional<std::vector<Slide>> solution() const {
        const Move* best = nullptr;
        for (const Move& move : moves_) {
            if (move.finishes && (best == nullptr || move.cost < best->cost)) {
                best = &move;
            }
        }
        if (best == nullptr) {
            return std::nullopt;
        }
        std::vector<Slide> path(history_.size());
        auto index = best - moves_.data();
        for (auto depth = std::ssize(path) - 1; depth >= 0; --depth) {
            path[depth] = history_[depth][index].slide;
            index = history_[depth][index].parent;
        }
        return path;
    }

private:
    static constexpr int breadth = 1500;
    static constexpr int mostCells = Board::longestSide * Board::longestSide;

    struct Position {
        /// The blank's own cell is never read, and so not kept up to date.
        std::array<Tile, mostCells> tiles{};
        /// The cell of each tile that belongs on the edge.
        std::array<std::uint8_t, Board::longestSide> edgeTiles{};
        std::uint8_t blank = 0;
        std::uint8_t cameFrom = 0;
        int cost = 0;
        std::uint32_t key = 0;
    };
    struct Link {
        std::uint16_t parent;
        Slide slide;
    };
    struct Move {
        Link link;
        std::uint8_t from;
        bool finishes;
        int cost;
        /// The cost, and the blank's way to its next job.
        int score;
        std::uint32_t key;
    };
    /// What a tile on a cell adds to a position.
    struct Worth {
        int cost = 0;
        std::uint32_t key = 0;
    };

    const Worth& worth(Tile tile, int cell) const {
        return worths_[tile * geometry_.cellCount() + cell];
    }

    void tabulate(const Board& board, Edge edge, int lines) {
        placeInEdge_.fill(-1);
        for (int place = 0; place < std::ssize(edge_); ++place) {
            placeInEdge_[edge_[place] + 1] = place;
        }
        Rng rng(0);
        for (int tile = 0; tile < board.cellCount(); ++tile) {
            for (int cell = 0; cell < board.cellCount(); ++cell) {
                Worth& entry = worths_.emplace_back();
                const bool onEdge = placeInEdge_[tile] >= 0;
                if (tile == 0 || onEdge) {
                    entry.key = static_cast<std::uint32_t>(rng.next());
                }
                if (tile != 0 && lineOf(board, edge, tile - 1) < lines) {
                    // The squares make far tiles start early, while they can travel for free.
                    const int across = cell % board.width() - (tile - 1) % board.width();
                    const int down = cell / board.width() - (tile - 1) / board.width();
                    const int squares = across * across + down * down;
                    const int distance = geometry_.distance(cell, tile - 1);
                    entry.cost = onEdge ? 8 * distance + 2 * squares : 2 * distance + squares;
                }
            }
        }
    }

    Move weigh(int parent, Geometry::Exit exit) const {
        const Position& position = positions_[parent];
        const int to = position.blank;
        const Tile tile = position.tiles[exit.cell];
        const Worth& before = worth(tile, exit.cell);
        const Worth& after = worth(tile, to);
        int nearest = mostCells;
        int farthest = 0;
        for (int place = 0; place < std::ssize(edge_); ++place) {
            const int cell =
                position.edgeTiles[place] == exit.cell ? to : position.edgeTiles[place];
            const int way = geometry_.distance(exit.cell, cell);
            nearest = std::min(nearest, cell == edge_[place] ? mostCells : way);
            farthest = std::max(farthest, cell == edge_[place] ? 0 : way);
        }
        const bool finishes = nearest == mostCells;
        const int cost = position.cost - before.cost + after.cost;
        return {.link = {static_cast<std::uint16_t>(parent), exit.slide},
                .from = static_cast<std::uint8_t>(exit.cell),
                .finishes = finishes,
                .cost = cost,
                .score = finishes ? 0 : cost + 2 * (nearest + farthest),
                .key = position.key ^ before.key ^ after.key ^ worth(0, to).key ^
                       worth(0, exit.cell).key};
    }

    /// Of moves with the same key, only the cheapest stays. The key ignores all but the blank and
    /// the edge's tiles; otherwise the beam fills with variants of one position, and never takes
    /// the detour that the last tiles of an edge need.
    void offer(const Move& move) {
        for (std::size_t slot = move.key;; ++slot) {
            int& rival = rivals_[slot & (rivals_.size() - 1)];
            if (rival < 0) {
                rival = static_cast<int>(moves_.size());
                moves_.push_back(move);
                return;
            }
            if (moves_[rival].key == move.key) {
                if (move.cost < moves_[rival].cost) {
                    moves_[rival] = move;
                }
                return;
            }
        }
    }

    /// Ties go to the earlier move, so that every standard library keeps the same ones.
    void keepBest() {
        if (std::ssize(moves_) <= breadth) {
            return;
        }
        scores_.clear();
        for (const Move& move : moves_) {
            scores_.push_back(move.score);
        }
        std::ranges::nth_element(scores_, scores_.begin() + breadth);
        const int limit = scores_[breadth];
        auto ties = std::count(scores_.begin(), scores_.begin() + breadth, limit);
        std::size_t kept = 0;
        for (const Move& move : moves_) {
            if (move.score < limit || (move.score == limit && ties-- > 0)) {
                moves_[kept++] = move;
            }
        }
        moves_.resize(kept);
    }

    Geometry geometry_;
    std::vector<int> edge_;
    /// By tile; −1 for those that belong elsewhere.
    std::array<int, mostCells> placeInEdge_{};
    std::vector<Worth> worths_;
    std::vector<Position> positions_;
    std::vector<Position> children_;
    std::vector<Move> moves_;
    std::vector<int> scores_;
    /// A hash table of indices into `moves_`.
    std::vector<int> rivals_ = std::vector<int>(std::bit_ceil(8U * breadth));
    std::vector<std::vector<Link>> history_;
};

} // namespace

std::optional<std::vector<Slide>> edgeByBeam(const Board& board, Edge edge, int longest,
                                             Budget& budget, int lines) {
    Beam beam(board, edge, lines);
    for (int length = 1; length <= longest && budget.spend(beam.advance()); ++length) {
        if (auto moves = beam.solution()) {
            return moves;
        }
    }
    return std::nullopt;
}

} // namespace puzzlebox::sliding
