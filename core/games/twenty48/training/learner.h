#pragma once

#include "core/games/twenty48/engine/network.h"

namespace puzzlebox::twenty48 {

/// How the games that were begun on an empty board went.
struct TrainingTally {
    int games = 0;
    std::int64_t points = 0;
    /// How many ended with each rank as their highest.
    std::array<int, highestPackedRank + 1> endedAt{};

    double shareReaching(int rank) const;
};

/// Learns the value of afterstates by playing against itself without search: TD(λ), with a rate
/// for each weight from its temporal coherence. A seed and a list of calls always give the same
/// network.
class Learner {
public:
    explicit Learner(std::uint64_t seed);

    /// Plays and learns until it has made at least so many more moves.
    TrainingTally train(std::int64_t moves);

    /// The weights so far, rounded.
    Network network() const;

private:
    /// The sum of the errors that a weight has had a part in, and of their sizes. Errors that
    /// cancel out are noise, and slow it down.
    struct Coherence {
        float drift = 1;
        float travel = 1;
    };

    float value(Bitboard afterstate) const;
    /// Moves the board's value toward `target`, and returns the new value.
    float learn(Bitboard afterstate, float target);
    void playFrom(Bitboard afterstate);
    void learnFromEpisode();

    Rng rng_;
    std::vector<float> weights_;
    std::vector<Coherence> coherences_;
    std::vector<Afterstate> episode_;
};

} // namespace puzzlebox::twenty48
