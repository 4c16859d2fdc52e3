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
constexpr int goalRank = 13;
/// How much of a target comes from what happened next, and not from the next estimate.
constexpr float lambda = 0.5F;
/// A game that is lost short of the goal is taken up again halfway, if it lasted this long.
constexpr std::size_t shortestRestart = 64;

} // namespace

double TrainingTally::shareReaching(int rank) const {
    return std::accumulate(endedAt.begin() + rank, endedAt.end(), 0.0) / std::max(games, 1);
}

Learner::Learner(std::uint64_t seed)
    : rng_(seed), weights_(tuples::weightCount), coherences_(tuples::weightCount) {}

TrainingTally Learner::train(std::int64_t moves) {
    TrainingTally tally;
    std::optional<Bitboard> restart;
    while (moves > 0) {
        playFrom(restart ? *restart : withSpawn(0, trainingTwosPercent, rng_));
        learnFromEpisode();
        moves -= std::ssize(episode_);

        const int reached = highestRank(episode_.back().board);
        if (!restart) {
            ++tally.games;
            ++tally.endedAt[reached];
            for (const Afterstate& step : episode_) {
                tally.points += step.gained;
            }
        }
        restart.reset();
        if (reached < goalRank && episode_.size() >= shortestRestart) {
            restart = episode_[episode_.size() / 2].board;
        }
    }
    return tally;
}

float Learner::value(Bitboard afterstate) const {
    return tuples::sum(afterstate, [this](std::size_t index) { return weights_[index]; });
}

float Learner::learn(Bitboard afterstate, float target) {
    // The time goes in waiting for memory, so everything is fetched before anything is changed.
    struct Feature {
        std::size_t index;
        Coherence coherence;
    };
    std::array<Feature, tuples::featureCount> features;
    Feature* next = features.data();
    const float estimate = tuples::sum(afterstate, [&](std::size_t index) {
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

void Learner::playFrom(Bitboard afterstate) {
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
            return;
        }
        episode_.push_back(best);
    }
}

void Learner::learnFromEpisode() {
    // Backward, so that the end of a game is felt all along it in one pass.
    float target = 0;
    for (const Afterstate& step : std::views::reverse(episode_)) {
        const float learned = learn(step.board, target);
        target = static_cast<float>(step.gained) + lambda * target + (1 - lambda) * learned;
    }
}

Network Learner::network() const {
    Network network;
    std::ranges::transform(weights_, network.weights.begin(), [](float points) {
        constexpr long largest = std::numeric_limits<std::int16_t>::max();
        return static_cast<std::int16_t>(
            std::clamp(std::lround(points / Network::pointsPerUnit), -largest, largest));
    });
    return network;
}

} // namespace puzzlebox::twenty48
