#include "core/games/twenty48/engine/search.h"

#include "core/games/twenty48/engine/narrowing.h"

#include <utility>

namespace puzzlebox::twenty48 {
namespace {

constexpr int deepestSearch = 7;
/// Small enough to stay in a processor's second-level cache.
constexpr unsigned memoryBits = 13;

} // namespace

std::optional<Direction> Evaluation::best() const {
    const auto highest = std::ranges::max_element(values);
    return *highest ? std::optional(directions[highest - values.begin()]) : std::nullopt;
}

Search::Search(const Network& network, int twosPercent, std::uint32_t leafLimit)
    : network_(network),
      twosPercent_(twosPercent),
      leafLimit_(leafLimit),
      memory_(std::size_t{1} << memoryBits) {}

Evaluation Search::evaluate(const Board& board) {
    const std::array options = rows_.afterstates(narrowed(board));
    std::vector<std::size_t> legal;
    // Narrowing shrinks what large merges pay. Those points come sooner or later whichever move is
    // made, so every move gets them back.
    int narrowedAway = 0;
    for (std::size_t move = 0; move < directions.size(); ++move) {
        if (const Slide slid = slide(board, directions[move]); slid.after != board) {
            legal.push_back(move);
            narrowedAway = std::max(narrowedAway, slid.gained - options[move].gained);
        }
    }

    Evaluation evaluation;
    for (bool deeper = !legal.empty(); deeper;) {
        const std::uint64_t before = std::exchange(evaluation.leaves, 0);
        for (const std::size_t move : legal) {
            const Estimate estimate = beforeSpawn(options[move].board, evaluation.depth);
            evaluation.values[move] = narrowedAway + options[move].gained + estimate.value;
            evaluation.leaves += estimate.leaves;
        }
        ++evaluation.depth;
        // The tree is taken to grow by the same factor again.
        const std::uint64_t now = evaluation.leaves;
        deeper =
            before == 0 || (evaluation.depth < deepestSearch && now * now / before <= leafLimit_);
    }
    return evaluation;
}

Search::Estimate Search::beforeSpawn(Bitboard afterstate, int movesAhead) {
    Remembered& slot =
        memory_[(afterstate + movesAhead) * 0x9e3779b97f4a7c15U >> (64 - memoryBits)];
    if (slot.afterstate != afterstate || slot.movesAhead != movesAhead) {
        const Estimate estimate =
            movesAhead == 0 ? Estimate{std::max(network_.value(narrowed(afterstate)), 0), 1}
                            : overSpawns(afterstate, movesAhead);
        slot = {afterstate, estimate.value, estimate.leaves,
                static_cast<std::uint32_t>(movesAhead)};
    }
    return {slot.value, slot.leaves};
}

Search::Estimate Search::overSpawns(Bitboard afterstate, int movesAhead) {
    std::int64_t weighted = 0;
    std::int64_t weights = 0;
    std::uint32_t leaves = 0;
    for (Bitboard cells = vacancies(afterstate); cells != 0; cells &= cells - 1) {
        const Estimate two = beforeMove(afterstate | lowestBit(cells), movesAhead);
        const Estimate four = beforeMove(afterstate | lowestBit(cells) << 1U, movesAhead);
        weighted += std::int64_t{two.value} * twosPercent_ +
                    std::int64_t{four.value} * (100 - twosPercent_);
        weights += 100;
        leaves += two.leaves + four.leaves;
    }
    return {static_cast<int>(weighted / weights), leaves};
}

Search::Estimate Search::beforeMove(Bitboard board, int movesAhead) {
    Estimate best;
    for (const Afterstate& option : rows_.afterstates(board)) {
        if (option.board != board) {
            const Estimate estimate = beforeSpawn(option.board, movesAhead - 1);
            best = {std::max(best.value, option.gained + estimate.value),
                    best.leaves + estimate.leaves};
        }
    }
    return {best.value, std::max(best.leaves, 1U)};
}

} // namespace puzzlebox::twenty48
