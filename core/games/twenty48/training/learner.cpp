#include "core/games/twenty48/training/learner.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <optional>
#include <ranges>

namespace puzzlebox::twenty48 {
namespace {

constexpr int trainingTwosPercent = 70;
/// How much of a target comes from what happened next, and not from the next estimate.
constexpr float lambda = 0.5F;
/// A game that is lost short of 32768 is taken up again halfway, if it lasted this long.
constexpr std::size_t shortestRestart = 64;

/// Six cells of the large band, with each tile above 256 halved.
std::size_t halved(std::size_t cells) {
    for (unsigned shift = 0; std::size_t{1} << shift < tuples::tableSize; shift += 3) {
        cells -= std::size_t{(cells >> shift & 7U) > 1 ? 1U : 0U} << shift;
    }
    return cells;
}

/// Empty unless it has one tile of each rank from `lowestRank` to that of 4096.
std::optional<Bitboard> withChainDoubled(Bitboard board, int lowestRank) {
    std::array<int, highestPackedRank + 1> counts{};
    for (unsigned shift = 0; shift < 64; shift += 4) {
        const int rank = static_cast<int>(board >> shift & 0xfU);
        ++counts[rank];
        board += rank >= lowestRank ? Bitboard{1} << shift : 0;
    }
    const bool chained =
        std::all_of(counts.begin() + lowestRank, counts.begin() + tuples::bestKnownRank,
                    [](int count) { return count == 1; });
    return chained ? std::optional(board) : std::nullopt;
}

/// The tiles from 8192 down in a snake, as people lay them, and a few small ones after them.
Bitboard snakeBoard(Rng& rng) {
    constexpr std::array<unsigned, 16> snake{0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12};
    const int lowestRank = rng.between(2, 9);
    Bitboard board = 0;
    for (int rank = tuples::bestKnownRank; rank >= lowestRank; --rank) {
        board |= static_cast<Bitboard>(rank) << 4 * snake[tuples::bestKnownRank - rank];
    }
    for (int left = rng.below(4); left > 0; --left) {
        board = withSpawn(board, trainingTwosPercent, rng);
    }
    return board;
}

} // namespace

double TrainingTally::shareReaching(int rank) const {
    return std::accumulate(endedAt.begin() + rank, endedAt.end(), 0.0) / std::max(games, 1);
}

Learner::Learner(std::uint64_t seed)
    : rng_(seed), weights_(tuples::weightCount), coherences_(tuples::weightCount) {}

Learner::Learner(std::uint64_t seed, const Network& network) : Learner(seed) {
    std::ranges::transform(network.weights, weights_.begin(), [](int units) {
        return static_cast<float>(units * Network::pointsPerUnit);
    });
    practisesFinish_ = true;
    sharesStages_ = false;
}

void TrainingTally::add(std::span<const Afterstate> game) {
    ++games;
    ++endedAt[highestRank(game.back().board)];
    for (const Afterstate& step : game) {
        points += step.gained;
    }
}

TrainingTally Learner::train(std::int64_t moves) {
    TrainingTally tally;
    std::optional<Bitboard> restart;
    while (moves > 0) {
        playFrom(restart ? *restart : withSpawn(0, trainingTwosPercent, rng_));
        learnFromEpisode(0);
        moves -= std::ssize(episode_);

        const int reached = highestRank(episode_.back().board);
        if (!restart) {
            tally.add(episode_);
        }
        restart.reset();
        if (reached < highestPackedRank && episode_.size() >= shortestRestart) {
            restart = disturbed(episode_[episode_.size() / 2].board);
        }
    }
    return tally;
}

std::vector<Bitboard> Learner::finishStarts(std::int64_t moves) {
    std::vector<Bitboard> starts;
    for (; moves > 0; moves -= std::ssize(episode_)) {
        playFrom(withSpawn(0, trainingTwosPercent, rng_), tuples::bestKnownRank);
        for (const Afterstate& step : episode_) {
            if (const auto start = withChainDoubled(step.board, rng_.between(5, 8));
                start && highestRank(step.board) < tuples::bestKnownRank) {
                starts.push_back(*start);
            }
        }
    }
    for (std::size_t left = starts.size() / 2; left > 0; --left) {
        starts.push_back(disturbed(snakeBoard(rng_)));
    }
    return starts;
}

TrainingTally Learner::trainFinish(std::int64_t moves) {
    const std::vector<Bitboard> starts = finishStarts(moves / 8);
    TrainingTally tally;
    std::optional<Bitboard> restart;
    while (moves > 0 && !starts.empty()) {
        const bool won =
            playFrom(restart ? *restart : rng_.pick(starts), tuples::bestKnownRank + 1);
        learnFromEpisode(won ? value(episode_.back().board) : 0);
        moves -= std::ssize(episode_);
        if (!restart) {
            tally.add(episode_);
        }
        restart.reset();
        if (!won && episode_.size() >= shortestRestart) {
            restart = disturbed(episode_[episode_.size() / 2].board);
        }
    }
    return tally;
}

void Learner::separateStages() {
    for (std::size_t index = tuples::stageSize; index < weights_.size(); ++index) {
        weights_[index] = weights_[index % tuples::stageSize];
    }
    sharesStages_ = false;
}

void Learner::forgetCoherence() {
    std::ranges::fill(coherences_, Coherence());
}

Bitboard Learner::disturbed(Bitboard afterstate) {
    constexpr int mostMoves = 12;
    for (int left = rng_.chance(50) ? rng_.below(mostMoves) : 0; left > 0; --left) {
        const Bitboard board = withSpawn(afterstate, trainingTwosPercent, rng_);
        if (const Bitboard next = rng_.pick(RowTable::instance().afterstates(board)).board;
            next != board) {
            afterstate = next;
        }
    }
    return afterstate;
}

float Learner::value(Bitboard afterstate) const {
    const std::size_t shift = shiftOf(afterstate);
    return tuples::sum(afterstate, [&](std::size_t index) { return weights_[index - shift]; });
}

float Learner::learn(Bitboard afterstate, float target) {
    // The few boards from after 16384 would only upset the stage that values them.
    if (practisesFinish_ && tuples::stageOf(tuples::capped(afterstate)) != tuples::finishStage) {
        return value(afterstate);
    }
    // The time goes in waiting for memory, so everything is fetched before anything is changed.
    struct Feature {
        std::size_t index;
        Coherence coherence;
    };
    std::array<Feature, tuples::featureCount> features;
    Feature* next = features.data();
    const std::size_t shift = shiftOf(afterstate);
    const float estimate = tuples::sum(afterstate, [&](std::size_t index) {
        index -= shift;
        *next++ = {index, coherences_[index]};
        return weights_[index];
    });

    const float share = (target - estimate) / tuples::featureCount;
    for (const auto& [index, coherence] : features) {
        weights_[index] += share * std::abs(coherence.drift) / coherence.travel;
        coherences_[index] = {coherence.drift + share, coherence.travel + std::abs(share)};
    }
    return value(afterstate);
}

bool Learner::playFrom(Bitboard afterstate, int goalRank) {
    const RowTable& rows = RowTable::instance();
    episode_.assign(1, {afterstate});
    for (;;) {
        const Bitboard board = withSpawn(episode_.back().board, trainingTwosPercent, rng_);
        Afterstate best;
        float bestValue = std::numeric_limits<float>::lowest();
        for (const Afterstate& option : rows.afterstates(board)) {
            if (option.board == board) {
                continue;
            }
            const float optionValue = static_cast<float>(option.gained) + value(option.board);
            if (optionValue > bestValue) {
                best = option;
                bestValue = optionValue;
            }
        }
        if (best.board == 0) {
            return false;
        }
        episode_.push_back(best);
        if (best.gained >= 1 << goalRank && highestRank(best.board) >= goalRank) {
            return true;
        }
    }
}

void Learner::learnFromEpisode(float last) {
    // Backward, so that the end of a game is felt all along it in one pass.
    float target = last;
    for (const Afterstate& step : std::views::reverse(episode_)) {
        const float learned = learn(step.board, target);
        target = static_cast<float>(step.gained) + lambda * target + (1 - lambda) * learned;
    }
}

std::size_t Learner::sourceOf(std::size_t index) const {
    const std::size_t inStage = index % tuples::stageSize;
    if (index / tuples::stageSize != tuples::finishStage || practisesFinish_) {
        return sharesStages_ ? inStage : index;
    }
    const std::size_t cells = index % tuples::tableSize;
    const bool large = inStage / tuples::tableSize % tuples::bandCount == tuples::bandCount - 1;
    return large ? inStage - cells + halved(cells) : inStage;
}

Network Learner::network() const {
    Network network;
    for (std::size_t index = 0; index < weights_.size(); ++index) {
        constexpr long largest = std::numeric_limits<std::int16_t>::max();
        const float points = weights_[sourceOf(index)];
        network.weights[index] = static_cast<std::int16_t>(
            std::clamp(std::lround(points / Network::pointsPerUnit), -largest, largest));
    }
    return network;
}

} // namespace puzzlebox::twenty48
