#include "core/games/sliding/coach/moments.h"

#include "core/games/sliding/board/notation.h"
#include "core/games/sliding/rules/rules.h"
#include "core/model/playthrough.h"

#include <algorithm>

namespace puzzlebox::sliding {
namespace {

constexpr std::size_t mostStretches = 4;
constexpr std::size_t mostPauses = 2;
/// A player takes in no more than this many moves from a line of text.
constexpr int longestQuote = 8;

struct Stretch {
    int from = 0;
    int to = 0;
};

Message titleOf(Stretch stretch) {
    if (stretch.to == stretch.from + 1) {
        return {PHRASE("sliding", "Move %1"), stretch.to};
    }
    return {PHRASE("sliding", "Moves %1–%2"), stretch.from + 1, stretch.to};
}

KeyMoment lossOver(Stretch stretch, int lost, Message detail, std::span<const Slide> better) {
    constexpr int lostInBlunder = 12;
    return {.from = stretch.from,
            .to = stretch.to,
            .grade = lost >= lostInBlunder ? Grade::Blunder : Grade::Mistake,
            .kind = "wasted_moves",
            .title = titleOf(stretch),
            .detail = std::move(detail),
            .better = moveTexts<Sliding>(better)};
}

/// The free stretch that is densest in moves away from the goal; empty if there is no such move.
/// One move in three is of that kind even in a tidy solve, so a stretch must do worse to grow.
Stretch worstStretch(const Finishes& finishes, const std::vector<bool>& taken) {
    constexpr int longest = 16;
    const auto length = static_cast<int>(taken.size());
    const auto goesAway = [&](int move) {
        return finishes[move + 1].size() > finishes[move].size();
    };
    Stretch worst;
    int worstScore = 0;
    for (int from = 0; from < length; ++from) {
        int score = 0;
        for (int move = from; move < std::min(from + longest, length) && !taken[move]; ++move) {
            score += goesAway(move) ? 3 : -2;
            if (score > worstScore) {
                worstScore = score;
                worst = {from, move + 1};
            }
        }
    }
    // The moves that only win the ground back belong to it.
    while (worst.to < length && !taken[worst.to] && !goesAway(worst.to) &&
           finishes[worst.to].size() > finishes[worst.from].size()) {
        ++worst.to;
    }
    return worst;
}

KeyMoment describeWaste(const Finishes& finishes, Stretch stretch) {
    const std::span<const Slide> finish = finishes[stretch.from];
    const int length = stretch.to - stretch.from;
    const auto gained = static_cast<int>(std::ssize(finish) - std::ssize(finishes[stretch.to]));
    const int lost = length - gained;
    // Where nothing was gained, staying put would do: show how a shortest solution goes on.
    const std::span better = finish.first(std::min<std::size_t>(
        finish.size(), gained > 0 ? gained : std::clamp(length / 2, 1, longestQuote)));
    const Message detail =
        gained == 0
            ? Message(COUNTED_PHRASE("sliding", "%n move(s) that gained nothing. %1 was better."),
                      length, slidesText(better))
            : Message(COUNTED_PHRASE("sliding", "%n move(s) lost. %1 was better."), lost,
                      slidesText(better));
    return lossOver(stretch, lost, detail, better);
}

Message describeShortcut(const Shortcut& shortcut) {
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

std::vector<KeyMoment> wastefulStretches(const Finishes& finishes) {
    std::vector<KeyMoment> moments;
    std::vector<bool> taken(finishes.size() - 1);
    while (moments.size() < mostStretches) {
        const Stretch stretch = worstStretch(finishes, taken);
        if (stretch.from == stretch.to) {
            break;
        }
        std::fill(taken.begin() + stretch.from, taken.begin() + stretch.to, true);
        moments.push_back(describeWaste(finishes, stretch));
    }
    return moments;
}

std::optional<KeyMoment> perfectFinish(const Finishes& finishes) {
    constexpr int shortestWorthPraise = 6;
    const auto end = static_cast<int>(finishes.size()) - 1;
    int from = end;
    while (from > 0 && finishes[from - 1].size() > finishes[from].size()) {
        --from;
    }
    if (!finishes.back().empty() || from == end || (from > 0 && end - from < shortestWorthPraise)) {
        return std::nullopt;
    }
    return KeyMoment{.from = from,
                     .to = end,
                     .grade = Grade::Best,
                     .kind = "shortest_finish",
                     .title = titleOf({from, end}),
                     .detail = from == 0 ? PHRASE("sliding", "The shortest possible solution.")
                                         : PHRASE("sliding", "The shortest possible finish.")};
}

std::vector<KeyMoment> longWaysRound(std::vector<Shortcut> shortcuts) {
    std::ranges::stable_sort(shortcuts, std::greater(), &Shortcut::saving);
    shortcuts.resize(std::min(shortcuts.size(), mostStretches));
    std::vector<KeyMoment> moments;
    moments.reserve(shortcuts.size());
    for (const Shortcut& shortcut : shortcuts) {
        moments.push_back(lossOver({shortcut.from, shortcut.to}, shortcut.saving(),
                                   describeShortcut(shortcut), shortcut.moves));
    }
    return moments;
}

std::vector<KeyMoment> longestPauses(const Attempt& attempt) {
    constexpr Millis shortestPause = 400;
    constexpr int timesThePace = 3;
    if (attempt.timingEstimated || attempt.length() < 2) {
        return {};
    }
    // The wait for the first move is observation, and no pause.
    const Millis pace = (attempt.times.back() - attempt.times[1]) / (attempt.length() - 1);
    const auto waitAt = [&](int frame) { return attempt.times[frame + 1] - attempt.times[frame]; };
    std::vector<int> frames;
    for (int frame = 1; frame < attempt.length(); ++frame) {
        if (waitAt(frame) >= std::max(shortestPause, timesThePace * pace)) {
            frames.push_back(frame);
        }
    }
    std::ranges::stable_sort(frames, std::greater(), waitAt);
    frames.resize(std::min(frames.size(), mostPauses));

    std::vector<KeyMoment> moments;
    moments.reserve(frames.size());
    for (const int frame : frames) {
        moments.push_back({.from = frame,
                           .to = frame + 1,
                           .grade = Grade::Note,
                           .kind = "pause",
                           .title = {PHRASE("sliding", "Before move %1"), frame + 1},
                           .detail = {PHRASE("sliding", "A pause of %1 seconds."),
                                      decimal(static_cast<double>(waitAt(frame)) / 1000, 2)}});
    }
    return moments;
}

} // namespace puzzlebox::sliding
