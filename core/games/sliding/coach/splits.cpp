#include "core/games/sliding/coach/splits.h"

namespace puzzlebox::sliding {
namespace {

/// The fringe of a cell that stands for the phase.
int colourOf(const Phase& phase, const Board& board) {
    if (phase.isGrids()) {
        return phase.isSplit() ? 0 : 2 - int{phase.isFirstHalf()};
    }
    const Edge edge = phase.kind == Phase::Kind::Row ? Edge::Row : Edge::Column;
    return board.layerOf(phase.areaOn(board).cellsOf(edge).back() + 1);
}

} // namespace

std::vector<Pause> pausesOf(const Attempt& attempt) {
    constexpr Millis shortestPause = 300;
    constexpr int timesThePace = 3;
    const auto waitAt = [&](int frame) { return attempt.times[frame + 1] - attempt.times[frame]; };
    // The tiles of one click move at one time, and say nothing of the pace.
    std::vector<Millis> waits;
    for (int frame = 1; frame < attempt.length(); ++frame) {
        if (waitAt(frame) > 0) {
            waits.push_back(waitAt(frame));
        }
    }
    if (attempt.timingEstimated || waits.empty()) {
        return {};
    }
    const auto median = waits.begin() + (std::ssize(waits) - 1) / 2;
    std::ranges::nth_element(waits, median);
    std::vector<Pause> pauses;
    for (int frame = 1; frame < attempt.length(); ++frame) {
        if (waitAt(frame) >= std::max(shortestPause, timesThePace * *median)) {
            pauses.push_back({frame, waitAt(frame)});
        }
    }
    return pauses;
}

Millis pausedBetween(std::span<const Pause> pauses, int from, int to) {
    Millis sum = 0;
    for (const Pause& pause : pauses) {
        sum += pause.frame >= from && pause.frame < to ? pause.time : 0;
    }
    return sum;
}

std::vector<Split> splitsOf(const Attempt& attempt, const Method& method,
                            std::span<const Pause> pauses) {
    std::vector<Split> splits;
    const auto add = [&](Message label, std::string key, int from, int to, int colour) {
        splits.push_back({.label = std::move(label),
                          .frame = to,
                          .time = attempt.times[to] - attempt.times[from],
                          .moves = to - from,
                          .colour = colour,
                          .key = std::move(key),
                          .pause = pausedBetween(pauses, from, to)});
    };
    for (const auto& [phase, from, to] : method.phases) {
        add(phase.name(), phase.key(), from, to, colourOf(phase, attempt.boards.front()));
    }
    if (!splits.empty() && splits.back().frame < attempt.length()) {
        add(PHRASE("sliding", "Unfinished"), {}, splits.back().frame, attempt.length(),
            splits.back().colour + 1);
    }
    return splits;
}

} // namespace puzzlebox::sliding
