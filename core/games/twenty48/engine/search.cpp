#include "core/games/twenty48/engine/search.h"

#include "core/games/twenty48/engine/narrowing.h"
#include "core/games/twenty48/engine/scale.h"

#include <algorithm>
#include <utility>

namespace puzzlebox::twenty48 {
namespace {

constexpr int furthestReach = 20;
/// Small enough to stay in a processor's second-level cache.
constexpr unsigned memoryBits = 12;
constexpr unsigned glanceBits = 14;
/// How many times as many leaves the next pass is taken to need.
constexpr int growthPerPass = 5;
/// In thousandths of the best value: how far behind a move may be and still be looked into, within
/// a line and at its start.
constexpr int lineMargin = 5;
constexpr int startMargin = 40;

constexpr std::size_t slotOf(Bitboard key, unsigned bits) {
    return key * 0x9e3779b97f4a7c15U >> (64 - bits);
}

bool isWithin(int margin, int value, int best) {
    return std::int64_t{1000} * (best - value) <= std::int64_t{margin} * best;
}

/// Games are lost while a long chain of large tiles leaves little room, so the time goes there.
std::uint32_t allowanceFor(const Board& board, std::uint32_t leafLimit) {
    constexpr int largeRank = 8;
    constexpr int longChain = 5;
    const auto large =
        std::ranges::count_if(board.ranks, [](int rank) { return rank >= largeRank; });
    return leafLimit >> std::max<std::ptrdiff_t>(longChain - large, 0);
}

} // namespace

std::optional<Direction> Evaluation::best() const {
    const auto highest = std::ranges::max_element(values);
    return *highest ? std::optional(directions[highest - values.begin()]) : std::nullopt;
}

Search::Search(const Network& network, int twosPercent, std::uint32_t leafLimit)
    : network_(network),
      percents_{twosPercent, 100 - twosPercent},
      leafLimit_(leafLimit),
      memory_(std::size_t{1} << memoryBits),
      glances_(std::size_t{1} << glanceBits) {
    for (int empty = 1; empty <= Board::cellCount; ++empty) {
        for (std::size_t tile = 0; tile < percents_.size(); ++tile) {
            // The logarithm of the odds, rounded: 141 is 100 times the root of 2.
            const auto odds = static_cast<unsigned>(141 * empty / std::max(percents_[tile], 1));
            halvings_[empty][tile] = std::max(static_cast<int>(std::bit_width(odds)) - 1, 1);
        }
    }
}

Evaluation Search::evaluate(const Board& board) {
    const Bitboard narrow = narrowed(board);
    const std::array options = rows_.afterstates(narrow);
    std::array<int, directions.size()> gained{};
    std::vector<std::size_t> contenders;
    for (std::size_t move = 0; move < directions.size(); ++move) {
        if (const Slide slid = slide(board, directions[move]); slid.after != board) {
            contenders.push_back(move);
            gained[move] = slid.gained;
        }
    }

    Evaluation evaluation;
    const std::uint64_t allowance = allowanceFor(board, leafLimit_);
    for (int reach = 1; !contenders.empty(); reach = std::max(reach + 2, 4)) {
        deepen(evaluation, options, contenders, reach);
        const std::uint64_t leavesPerMove = evaluation.leaves / contenders.size();
        const auto affords = [&] {
            return leavesPerMove * contenders.size() * growthPerPass <= allowance;
        };
        // A move that looks bad stays while there is time, since a deeper look often clears it.
        if (!affords()) {
            std::erase_if(contenders, [&](std::size_t move) {
                return !isWithin(startMargin, *evaluation.values[move], evaluation.bestValue());
            });
        }
        if (contenders.size() < 2 || reach >= furthestReach || !affords()) {
            break;
        }
    }

    // A move's value is mostly its chance of living on, so all keep their share of the best.
    const int narrowBest = evaluation.bestValue();
    const std::int64_t best = Scale(board, unpacked(narrow)).points(narrowBest);
    for (std::size_t move = 0; move < directions.size(); ++move) {
        if (std::optional<int>& value = evaluation.values[move]) {
            const bool dies = *value == options[move].gained;
            value = dies ? gained[move]
                         : std::max(static_cast<int>(*value * best / narrowBest), gained[move]);
        }
    }
    return evaluation;
}

void Search::deepen(Evaluation& evaluation, const std::array<Afterstate, 4>& options,
                    std::span<const std::size_t> contenders, int reach) {
    const Evaluation before = std::exchange(evaluation, {});
    for (const std::size_t move : contenders) {
        const Estimate estimate = beforeSpawn(options[move].board, reach);
        evaluation.values[move] = options[move].gained + estimate.value;
        evaluation.leaves += estimate.leaves;
        evaluation.depth = std::max(evaluation.depth, static_cast<int>(estimate.depth) + 1);
    }
    // Values shift with the depth, so a move that has dropped out keeps its share of the best.
    const std::int64_t best = evaluation.bestValue();
    for (std::size_t move = 0; move < directions.size(); ++move) {
        if (before.values[move] && !evaluation.values[move]) {
            evaluation.values[move] =
                static_cast<int>(*before.values[move] * best / before.bestValue());
        }
    }
}

int Search::glance(Bitboard afterstate) {
    Glance& slot = glances_[slotOf(afterstate, glanceBits)];
    if (slot.afterstate != afterstate) {
        slot = {afterstate, std::max(network_.value(afterstate), 0)};
    }
    return slot.value;
}

Search::Estimate Search::beforeSpawn(Bitboard afterstate, int reach) {
    Remembered& slot = memory_[slotOf(afterstate + reach, memoryBits)];
    if (slot.afterstate != afterstate || slot.reach != reach) {
        slot = {afterstate, reach, overSpawns(afterstate, reach)};
    }
    return slot.estimate;
}

Search::Estimate Search::overSpawns(Bitboard afterstate, int reach) {
    const Bitboard vacant = vacancies(afterstate);
    const int empty = std::popcount(vacant);
    std::int64_t weighted = 0;
    std::uint32_t leaves = 0;
    std::uint32_t depth = 0;
    for (Bitboard cells = vacant; cells != 0; cells &= cells - 1) {
        for (std::size_t tile = 0; tile < percents_.size(); ++tile) {
            if (percents_[tile] > 0) {
                const Estimate next = beforeMove(afterstate | lowestBit(cells) << tile,
                                                 reach - halvings_[empty][tile]);
                weighted += std::int64_t{next.value} * percents_[tile];
                leaves += next.leaves;
                depth = std::max<std::uint32_t>(depth, next.depth);
            }
        }
    }
    return {static_cast<int>(weighted / (100 * empty)), leaves, depth + 1};
}

Search::Estimate Search::beforeMove(Bitboard board, int reach) {
    const std::array options = rows_.afterstates(board);
    std::array values{-1, -1, -1, -1};
    std::uint32_t leaves = 0;
    for (std::size_t move = 0; move < options.size(); ++move) {
        if (options[move].board != board) {
            values[move] = options[move].gained + glance(options[move].board);
            ++leaves;
        }
    }
    const int likeliest = std::ranges::max(values);
    if (reach <= 0 || leaves == 0) {
        return {std::max(likeliest, 0), std::max(leaves, 1U)};
    }
    int best = 0;
    std::uint32_t depth = 0;
    for (std::size_t move = 0; move < options.size(); ++move) {
        // A move that looked worse gets its turn when the better ones disappoint.
        const auto next = std::ranges::max_element(values);
        if (*next < 0 || !isWithin(lineMargin, *next, best)) {
            break;
        }
        *next = -1;
        const Afterstate& option = options[next - values.begin()];
        const Estimate estimate = beforeSpawn(option.board, reach);
        best = std::max(best, option.gained + estimate.value);
        leaves += estimate.leaves;
        depth = std::max<std::uint32_t>(depth, estimate.depth);
    }
    return {best, leaves, depth};
}

} // namespace puzzlebox::twenty48
