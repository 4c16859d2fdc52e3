#include "core/games/sliding/solver/shortcuts.h"

#include "core/games/sliding/solver/geometry.h"

#include <algorithm>
#include <map>
#include <utility>

namespace puzzlebox::sliding {
namespace {

std::vector<Tile> tilesOf(const Board& board) {
    return {board.tiles().begin(), board.tiles().end()};
}

/// IDA* from one position to another, on their Manhattan distance.
class Bridge {
public:
    Bridge(const Geometry& geometry, const Board& from, const Board& to, Budget& budget)
        : geometry_(geometry), budget_(budget), targets_(from.cellCount()), blank_(from.blank()) {
        std::vector<int> cellOf(to.cellCount());
        for (int cell = 0; cell < to.cellCount(); ++cell) {
            cellOf[to[cell]] = cell;
        }
        for (int cell = 0; cell < from.cellCount(); ++cell) {
            targets_[cell] = cellOf[from[cell]];
            distance_ += cell == blank_ ? 0 : geometry.distance(cell, targets_[cell]);
        }
    }

    std::optional<std::vector<Slide>> shorterThan(int length) {
        for (int bound = distance_; bound < length && !budget_.exhausted(); bound += 2) {
            if (descend(blank_, blank_, distance_, bound)) {
                std::ranges::reverse(path_);
                return path_;
            }
        }
        return std::nullopt;
    }

private:
    bool descend(int blank, int cameFrom, int distance, int movesLeft) {
        if (distance == 0) {
            return true;
        }
        if (!budget_.spend()) {
            return false;
        }
        for (const auto [cell, slide] : geometry_.exits(blank)) {
            const int target = targets_[cell];
            const int next =
                distance + geometry_.distance(blank, target) - geometry_.distance(cell, target);
            if (cell != cameFrom && next < movesLeft) {
                targets_[blank] = target;
                if (descend(cell, blank, next, movesLeft - 1)) {
                    path_.push_back(slide);
                    return true;
                }
                targets_[cell] = target;
            }
        }
        return false;
    }

    const Geometry& geometry_;
    Budget& budget_;
    /// By cell: where the tile on it has to go.
    std::vector<int> targets_;
    int blank_;
    int distance_ = 0;
    std::vector<Slide> path_;
};

std::vector<Shortcut> loopsIn(std::span<const Board> positions) {
    std::vector<Shortcut> loops;
    std::map<std::vector<Tile>, int> lastSeen;
    for (int index = 0; index < std::ssize(positions); ++index) {
        const auto [entry, isNew] = lastSeen.try_emplace(tilesOf(positions[index]), index);
        if (!isNew) {
            loops.push_back({std::exchange(entry->second, index), index, {}});
        }
    }
    return loops;
}

/// Drops the moves that a shortcut shares with the long way at either end.
Shortcut tightened(Shortcut shortcut, std::span<const Slide> longWay) {
    std::vector<Slide>& moves = shortcut.moves;
    for (; !moves.empty() && moves.back() == longWay[shortcut.to - 1]; --shortcut.to) {
        moves.pop_back();
    }
    for (; !moves.empty() && moves.front() == longWay[shortcut.from]; ++shortcut.from) {
        moves.erase(moves.begin());
    }
    return shortcut;
}

/// Of overlapping shortcuts, the choice that saves most in all.
std::vector<Shortcut> bestChoice(std::vector<Shortcut> found, int length) {
    // Of equal savings, the one over the fewest moves comes first and stays.
    std::ranges::stable_sort(
        found, {}, [](const Shortcut& shortcut) { return std::pair(shortcut.to, -shortcut.from); });
    std::vector<int> saved(length + 1);
    std::vector<const Shortcut*> endingAt(length + 1);
    auto next = found.cbegin();
    for (int end = 1; end <= length; ++end) {
        saved[end] = saved[end - 1];
        for (; next != found.cend() && next->to == end; ++next) {
            if (const int total = saved[next->from] + next->saving(); total > saved[end]) {
                saved[end] = total;
                endingAt[end] = &*next;
            }
        }
    }
    std::vector<Shortcut> chosen;
    for (int end = length; end > 0; end = endingAt[end] ? endingAt[end]->from : end - 1) {
        if (endingAt[end]) {
            chosen.push_back(*endingAt[end]);
        }
    }
    std::ranges::reverse(chosen);
    return chosen;
}

} // namespace

std::vector<Board> positionsAlong(Board board, std::span<const Slide> moves) {
    std::vector positions{board};
    for (const Slide slide : moves) {
        board.apply(slide);
        positions.push_back(board);
    }
    return positions;
}

std::vector<Shortcut> findShortcuts(const Board& start, std::span<const Slide> moves,
                                    std::uint64_t nodes, Budget& budget) {
    constexpr int stride = 6;
    const auto length = static_cast<int>(moves.size());
    const std::vector<Board> positions = positionsAlong(start, moves);
    const Geometry geometry(start);
    std::vector<Shortcut> found = loopsIn(positions);
    for (int from = 0; from < length && !budget.exhausted(); from += stride) {
        // The window grows until it has used up its share.
        Budget share(nodes / (length / stride + 1), budget);
        for (int to = from; to < length && share.spend(start.cellCount());) {
            to = std::min(to + stride, length);
            Bridge bridge(geometry, positions[from], positions[to], share);
            if (auto shorter = bridge.shorterThan(to - from)) {
                found.push_back(tightened({from, to, std::move(*shorter)}, moves));
            }
        }
    }
    return bestChoice(std::move(found), length);
}

std::vector<Slide> withShortcuts(std::span<const Slide> moves,
                                 std::span<const Shortcut> shortcuts) {
    std::vector<Slide> shortened;
    int done = 0;
    for (const Shortcut& shortcut : shortcuts) {
        shortened.insert(shortened.end(), moves.begin() + done, moves.begin() + shortcut.from);
        shortened.insert(shortened.end(), shortcut.moves.begin(), shortcut.moves.end());
        done = shortcut.to;
    }
    shortened.insert(shortened.end(), moves.begin() + done, moves.end());
    return shortened;
}

} // namespace puzzlebox::sliding
