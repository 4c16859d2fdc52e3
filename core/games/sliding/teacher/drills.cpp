#include "core/games/sliding/teacher/drills.h"

namespace puzzlebox::sliding {
namespace {

/// The moves between two frames, and what they were for.
struct Stretch {
    Objective objective;
    int from = 0;
    int to = 0;
};

/// A move that left the shortest ways.
struct Slip {
    int frame = 0;
    int shortest = 0;
    /// By it and the next few moves.
    int lost = 0;
};

/// From one frame at which tiles of the phase came home for good to the next, the longest first.
std::vector<Stretch> partsOf(const Attempt& attempt, const PlayedPhase& played) {
    const std::vector<Tile> tiles = Objective{played.phase}.tilesOn(attempt.boards.front());
    const Area area = played.phase.areaOn(attempt.boards.front());
    std::map<int, std::vector<Tile>> settledAt;
    for (const Tile tile : tiles) {
        int frame = area.contains(tile - 1) ? played.to + 1 : played.from;
        while (frame > played.from && attempt.boards[frame - 1][tile - 1] == tile) {
            --frame;
        }
        settledAt[frame].push_back(tile);
    }
    std::vector<Stretch> parts;
    std::vector<Tile> settled;
    int from = played.from;
    for (const auto& [frame, more] : settledAt) {
        settled.insert(settled.end(), more.begin(), more.end());
        std::ranges::sort(settled);
        // All but the last tile of a line is a dead end, which no drill should teach.
        if (frame > from && frame <= played.to && settled.size() + 1 < tiles.size()) {
            parts.push_back({{.tiles = settled}, from, frame});
        }
        from = frame;
    }
    std::ranges::stable_sort(parts, std::greater(),
                             [](const Stretch& part) { return part.to - part.from; });
    return parts;
}

class SlipFinder {
public:
    SlipFinder(const Attempt& attempt, const Phase& phase, const Solver& solver)
        : attempt_(attempt), phase_(phase), table_(solver.tableFor(phase, attempt.boards[0])) {}

    /// The one that began the greatest loss, among the short ones if there are any.
    std::optional<Slip> worstIn(const Stretch& stretch, int leastLost, Budget& budget) const {
        constexpr int longestPreferred = 15;
        std::vector<Slip> slips = slipsIn(stretch, budget);
        std::erase_if(slips, [&](const Slip& slip) { return slip.lost < leastLost; });
        if (slips.empty()) {
            return std::nullopt;
        }
        return std::ranges::max(slips, {}, [](const Slip& slip) {
            return std::tuple(slip.shortest <= longestPreferred, slip.lost, -slip.frame);
        });
    }

private:
    /// As the review counts, which leaves the earlier phases in place. Empty without a table.
    std::optional<int> phaseDistance(const Board& board) const {
        if (table_ == nullptr || !phase_.canBegin(board)) {
            return std::nullopt;
        }
        return table_->distance(phase_.areaOn(board).cutFrom(board));
    }

    /// A drill must not blame a move that the review has nothing against.
    bool agreesWithReview(const Stretch& stretch, int frame, int shortest) const {
        const std::optional<int> before = phaseDistance(attempt_.boards[frame]);
        if (!before) {
            return true;
        }
        return stretch.objective.phase ? before == shortest
                                       : phaseDistance(attempt_.boards[frame + 1]) != *before - 1;
    }

    /// Goes backwards, since the searches grow with the distance from the end.
    std::vector<Slip> slipsIn(const Stretch& stretch, Budget& budget) const {
        constexpr int shortestDrill = 3;
        constexpr int movesWeighed = 8;
        constexpr int mostSearches = 200;
        constexpr int mostFailures = 3;
        const Objective& objective = stretch.objective;
        std::vector<Slip> slips;
        std::vector<int> distances(stretch.to + 1, longestDrill + 1);
        int searches = 0;
        int failures = 0;
        for (int frame = stretch.to;
             frame >= stretch.from && searches < mostSearches && failures < mostFailures; --frame) {
            const Board& board = attempt_.boards[frame];
            if (objective.phase && phaseDistance(board) > longestDrill) {
                continue;
            }
            ++searches;
            const std::optional<ShortestWays> ways = drillWays(objective, board, budget);
            failures = ways ? 0 : failures + 1;
            if (!ways) {
                continue;
            }
            const int shortest = ways->length();
            distances[frame] = shortest;
            if (frame < stretch.to && shortest >= shortestDrill && phase_.canBegin(board) &&
                !ways->allows(board, attempt_.moves[frame]) &&
                agreesWithReview(stretch, frame, shortest)) {
                const int later = std::min(frame + movesWeighed, stretch.to);
                slips.push_back({frame, shortest, later - frame + distances[later] - shortest});
            }
        }
        return slips;
    }

    const Attempt& attempt_;
    Phase phase_;
    const PhaseTable* table_;
};

} // namespace

std::optional<ShortestWays> drillWays(const Objective& objective, const Board& board,
                                      Budget& budget) {
    constexpr std::uint64_t nodes = 300'000;
    return ShortestWays::find(objective, board, longestDrill, nodes, budget);
}

std::optional<Sliding::Puzzle> drillIn(const Attempt& attempt, const PlayedPhase& played,
                                       const Solver& solver, Budget& budget) {
    constexpr std::uint64_t nodesOfEachKind = 1'500'000;
    // A move or two spent on one tile may well have served the next.
    constexpr int leastLostInPart = 3;
    const SlipFinder finder(attempt, played.phase, solver);
    Budget forPhase(nodesOfEachKind, budget);
    if (const auto slip = finder.worstIn({{played.phase}, played.from, played.to}, 1, forPhase)) {
        return Sliding::Puzzle{.scramble = attempt.boards[slip->frame],
                               .practice = played.phase,
                               .limit = slip->shortest};
    }
    Budget forParts(nodesOfEachKind, budget);
    for (const Stretch& part : partsOf(attempt, played)) {
        if (const auto slip = finder.worstIn(part, leastLostInPart, forParts)) {
            return Sliding::Puzzle{.scramble = attempt.boards[slip->frame],
                                   .tiles = part.objective.tiles,
                                   .limit = slip->shortest};
        }
    }
    return std::nullopt;
}

} // namespace puzzlebox::sliding
