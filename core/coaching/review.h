#pragma once

#include "core/coaching/advice.h"
#include "core/model/metrics.h"

#include <functional>

namespace puzzlebox {

enum class Grade { Best, Note, Inaccuracy, Mistake, Blunder };

struct KeyMoment {
    /// The frames before and after the moves in question.
    int from = 0;
    int to = 0;
    Grade grade = Grade::Note;
    /// A stable name for scripts, such as "needless_guess".
    std::string_view kind;
    Message title;
    Message detail;
    /// What was better, to be played from frame `from`; one move an entry.
    std::vector<std::string> better;
    Highlight highlight;
    /// What it lost, in the game's own measure. Reviews lead with the costliest.
    double cost = 0;

    bool operator==(const KeyMoment&) const = default;
};

/// A stage of a game, which is timed by itself.
struct Split {
    Message label;
    /// The frame at which it ended.
    int frame = 0;
    Millis time = 0;
    int moves = 0;
    /// Picks one of the game's own colours.
    int colour = 0;
    /// For `Coach::phaseLabel` and `Coach::practiceSettings`. Empty for a stage that was not
    /// finished.
    std::string key;
    /// The fewest moves that finish it. Unless `exact`, a bound: the fewest that were found.
    std::optional<int> shortest;
    bool exact = false;
    /// Of its time.
    Millis pause = 0;

    double tps() const { return time > 0 ? 1000.0 * moves / static_cast<double>(time) : noValue; }

    bool operator==(const Split&) const = default;
};

/// A wait that stands out from the player's pace.
struct Pause {
    /// The frame that was shown meanwhile.
    int frame = 0;
    Millis time = 0;

    bool operator==(const Pause&) const = default;
};

struct ReviewFigure {
    /// Its field in the command line's output.
    std::string_view key;
    /// Empty for one that only the command line prints.
    Phrase label;
    Unit unit = Unit::Count;
    double value = noValue;
};

/// The one shape of every game's review; only the grading differs.
struct Review {
    Message graphTitle;
    Unit graphUnit = Unit::Count;
    /// One value a frame; noValue where it is not known, or not yet.
    std::vector<double> graph;
    /// Shown three to a row.
    std::vector<ReviewFigure> figures;
    std::vector<Split> splits;
    /// In the order of play.
    std::vector<KeyMoment> moments;
    /// Where a game judges each move: one sentence a frame, on the move that led to it.
    std::vector<Message> verdicts;
    Certainty certainty = Certainty::Proven;
    /// The way of solving that the splits follow. Its key is empty where there is none to tell.
    Choice method;
    std::vector<Pause> pauses;
};

/// Receives a review as far as it has got, on the thread that works on it.
using ReviewProgress = std::function<void(const Review&)>;

} // namespace puzzlebox
