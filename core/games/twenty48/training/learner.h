#pragma once

#include "core/games/twenty48/engine/network.h"

#include <span>

namespace puzzlebox::twenty48 {

/// How the games went, without those that were taken up again halfway.
struct TrainingTally {
    int games = 0;
    std::int64_t points = 0;
    /// How many ended with each rank as their highest.
    std::array<int, highestPackedRank + 1> endedAt{};

    void add(std::span<const Afterstate> game);
    double shareReaching(int rank) const;
};

/// Learns the value of afterstates by playing against itself without search: TD(λ), with a rate
/// for each weight from its temporal coherence. A seed and a list of calls always give the same
/// network.
class Learner {
public:
    explicit Learner(std::uint64_t seed);
    /// Goes on from a network, for `trainFinish`.
    Learner(std::uint64_t seed, const Network& network);

    /// Plays and learns until it has made at least so many more moves.
    TrainingTally train(std::int64_t moves);

    /// The same on the finish of 16384 alone, which games from the start hardly ever reach.
    TrainingTally trainFinish(std::int64_t moves);

    /// Until this is called, all stages share the first one's weights, and so learn from each
    /// other.
    void separateStages();
    /// Lets every weight learn quickly again, now that play has improved.
    void forgetCoherence();
    /// The weights so far, rounded. A finish that has had no practice of its own is the first
    /// stage, with the large tiles doubled.
    Network network() const;

private:
    /// The sum of the errors that a weight has had a part in, and of their sizes. Errors that
    /// cancel out are noise, and slow it down.
    struct Coherence {
        float drift = 1;
        float travel = 1;
    };

    /// What to take off the indices of a board's weights.
    std::size_t shiftOf(Bitboard afterstate) const {
        return sharesStages_ ? tuples::stageOf(tuples::capped(afterstate)) * tuples::stageSize : 0;
    }
    /// Which of its weights stands for one of the network's.
    std::size_t sourceOf(std::size_t index) const;
    float value(Bitboard afterstate) const;
    /// Moves the board's value toward `target`, and returns the new value.
    float learn(Bitboard afterstate, float target);
    /// A few random moves on, so that boards in other styles than its own are practised too.
    Bitboard disturbed(Bitboard afterstate);
    /// Boards from the finish of 8192, with their chain of large tiles doubled, and snakes.
    std::vector<Bitboard> finishStarts(std::int64_t moves);
    /// Returns whether it reached `goalRank`, at which it stops.
    bool playFrom(Bitboard afterstate, int goalRank = highestPackedRank + 1);
    /// `last` is the value of its last board.
    void learnFromEpisode(float last);

    Rng rng_;
    std::vector<float> weights_;
    std::vector<Coherence> coherences_;
    std::vector<Afterstate> episode_;
    bool sharesStages_ = true;
    bool practisesFinish_ = false;
};

} // namespace puzzlebox::twenty48
