#include "core/games/sliding/coach/moments.h"

#include "core/games/sliding/board/notation.h"
#include "core/games/sliding/rules/rules.h"
#include "core/model/playthrough.h"

#include <algorithm>
#include <cmath>

namespace puzzlebox::sliding {
namespace {

Message titleOf(int from, int to) {
    if (to == from + 1) {
        return {PHRASE("sliding", "Move %1"), to};
    }
    return {PHRASE("sliding", "Moves %1–%2"), from + 1, to};
}

/// A long phase may lose more before it is called bad.
Grade gradeOf(int extra, int shortest) {
    constexpr int lostInMistake = 6;
    constexpr int lostInBlunder = 12;
    if (extra >= lostInBlunder && extra >= shortest) {
        return Grade::Blunder;
    }
    return extra >= lostInMistake && 3 * extra >= shortest ? Grade::Mistake : Grade::Inaccuracy;
}

Message describeShortcut(const Shortcut& shortcut) {
    // A player takes in no more than this many moves from a line of text.
    constexpr int longestQuote = 8;
    if (shortcut.moves.empty()) {
        return {COUNTED_PHRASE("sliding", "%n move(s) that led back to the same position."),
                shortcut.saving()};
    }
    if (shortcut.moves.size() > longestQuote) {
        return {COUNTED_PHRASE("sliding", "This can be at least %n move(s) shorter."),
                shortcut.saving()};
    }
    return {COUNTED_PHRASE("sliding", "This can be at least %n move(s) shorter: %1."),
            shortcut.saving(), slidesText(shortcut.moves)};
}

} // namespace

KeyMoment wastefulPhase(const Split& split, std::span<const Slide> better, double pace) {
    const auto shortest = static_cast<int>(better.size());
    const int extra = split.moves - shortest;
    const double cost = std::round(extra * pace);
    const Phrase words =
        split.exact
            ? COUNTED_PHRASE("sliding",
                             "%n move(s) more than the fewest, %1. That cost %2 seconds.")
            : COUNTED_PHRASE(
                  "sliding",
                  "At least %n move(s) too many: it can be done in %1. That cost %2 seconds.");
    return {.from = split.frame - split.moves,
            .to = split.frame,
            .grade = gradeOf(extra, shortest),
            .kind = "wasted_moves",
            .title = split.label,
            .detail = {words, extra, shortest, decimal(cost / 1000, 2)},
            .better = moveTexts<Sliding>(better),
            .cost = cost};
}

std::optional<KeyMoment> stalledPhase(const UnfinishedPhase& last, std::span<const Slide> better,
                                      double pace) {
    // Fewer are just a look at the scramble before taking another.
    constexpr int leastWasted = 6;
    const auto& [phase, from, to] = last.played;
    const int extra = to - from - last.progress;
    if (extra < leastWasted) {
        return std::nullopt;
    }
    return KeyMoment{
        .from = from,
        .to = to,
        .grade = gradeOf(extra, static_cast<int>(better.size())),
        .kind = "unfinished_phase",
        .title = phase.name(),
        .detail =
            {COUNTED_PHRASE(
                 "sliding",
                 "Left unfinished, and %n move(s) brought it no nearer. From its start, it takes %1."),
             extra, better.size()},
        .better = moveTexts<Sliding>(better),
        .cost = std::round(extra * pace)};
}

KeyMoment longWayRound(const Shortcut& shortcut, double pace) {
    return {.from = shortcut.from,
            .to = shortcut.to,
            .grade = Grade::Note,
            .kind = "shortcut",
            .title = titleOf(shortcut.from, shortcut.to),
            .detail = describeShortcut(shortcut),
            .better = moveTexts<Sliding>(shortcut.moves),
            .cost = std::round(shortcut.saving() * pace)};
}

int perfectFrom(std::span<const double> distances) {
    auto from = static_cast<int>(distances.size()) - 1;
    while (from > 0 && distances[from - 1] > distances[from]) {
        --from;
    }
    return from;
}

std::optional<KeyMoment> perfectFinish(std::span<const double> distances) {
    constexpr int shortestWorthPraise = 6;
    const auto end = static_cast<int>(distances.size()) - 1;
    const int from = perfectFrom(distances);
    if (from == end || (from > 0 && end - from < shortestWorthPraise)) {
        return std::nullopt;
    }
    return KeyMoment{.from = from,
                     .to = end,
                     .grade = Grade::Best,
                     .kind = "shortest_finish",
                     .title = titleOf(from, end),
                     .detail = from == 0 ? PHRASE("sliding", "The shortest possible solution.")
                                         : PHRASE("sliding", "The shortest possible finish.")};
}

std::vector<KeyMoment> longestPauses(std::vector<Pause> pauses) {
    constexpr std::size_t mostPauses = 4;
    std::ranges::stable_sort(pauses, std::greater(), &Pause::time);
    pauses.resize(std::min(pauses.size(), mostPauses));
    std::vector<KeyMoment> moments;
    moments.reserve(pauses.size());
    for (const auto& [frame, time] : pauses) {
        const auto cost = static_cast<double>(time);
        moments.push_back(
            {.from = frame,
             .to = frame + 1,
             .grade = Grade::Note,
             .kind = "pause",
             .title = {PHRASE("sliding", "Before move %1"), frame + 1},
             .detail = {PHRASE("sliding", "A pause of %1 seconds."), decimal(cost / 1000, 2)},
             .cost = cost});
    }
    return moments;
}

} // namespace puzzlebox::sliding
