#pragma once

#include "core/model/record.h"
#include "core/model/rules.h"
#include "core/model/summary.h"

#include <memory>
#include <span>

namespace puzzlebox {

/// The position after a move, an undo or a redo. Frame 0 is the start.
struct Frame {
    /// An index into the states that the game has been in.
    int state = 0;
    Millis time = 0;
    /// How many of the record's events lead to it.
    int eventCount = 0;
};

/// One game in progress or finished, whatever its rules: the record, and every position that it
/// passed through. Playthrough<Rules> adds the typed states.
class Session {
public:
    virtual ~Session() = default;
    Session& operator=(const Session&) = delete;

    /// Background work takes its own copy.
    virtual std::unique_ptr<Session> clone() const = 0;
    virtual const GameInfo& info() const = 0;
    const Record& record() const { return record_; }
    Settings settings() const { return Settings::parse(info().settings, record_.settings).value(); }

    /// Applies an event through the rules. A refused one changes nothing.
    Result<> append(Event event);
    void setElapsed(Millis elapsed);
    void setFinished(Date date) { record_.finished = date; }
    void setGroup(int group) { record_.group = group; }
    void setInput(std::string_view input) { record_.input = input; }

    std::span<const Frame> frames() const { return frames_; }
    int lastFrame() const { return static_cast<int>(frames_.size()) - 1; }
    /// The event that made a frame, which must not be the first.
    const Event& eventAt(int frame) const { return record_.events[frames_[frame].eventCount - 1]; }
    /// The moves that lead to a frame, without those that were undone.
    std::vector<std::string> movesTo(int frame) const;

    Status status(int frame) const { return statusOf(frames_[frame].state); }
    /// A game that may be played on is won before it is over.
    Outcome outcome() const;
    bool isOver() const { return ending_ != Outcome::Playing || status(lastFrame()).over; }
    bool hasMoves() const { return frames_.size() > 1; }
    bool hasAnnotations() const { return annotated_; }
    bool canUndo() const;
    bool canRedo() const { return !undone_.empty() && !isOver(); }

    bool isHelped() const { return helped_; }
    bool isAnalysed() const { return analysed_; }
    int misses() const { return misses_; }

    /// When the clock started, in the events' time. Empty until it has.
    std::optional<Millis> clockOrigin() const;
    /// What the clock showed at a moment in the events' time.
    Millis clockAt(Millis time) const;
    Millis clock() const { return clockAt(record_.elapsed); }

    MetricValues metrics(int frame) const;
    Summary summary() const;

    virtual std::vector<std::string> legalMoves() const = 0;
    virtual std::vector<Figure> facts() const = 0;
    /// Equal for games of the same puzzle, whatever its par, seed or modifiers.
    virtual std::int64_t puzzleHash() const = 0;

protected:
    /// `record` has no events yet.
    explicit Session(Record record) : record_(std::move(record)) {}
    Session(const Session&) = default;

    /// Adds the state that `move` leads to from state `from`, and returns the move as it is stored.
    virtual Result<std::string> addState(int from, std::string_view move) = 0;
    virtual Result<> addAnnotation(std::string_view text) = 0;
    virtual Status statusOf(int state) const = 0;
    virtual MetricValues metricsOf(int state, Timing timing) const = 0;
    virtual ClockStart clockStart() const = 0;
    virtual Assessment assessment(int frame) const = 0;

private:
    /// How a state was reached.
    struct Link {
        int parent = 0;
        int event = 0;
        /// Where undo leads: past the whole run.
        int beforeRun = 0;
    };

    Result<int> stateAfter(Event& event);

    Record record_;
    std::vector<Frame> frames_{Frame{}};
    std::vector<Link> links_{Link{}};
    /// The states that redo returns to, the next one last.
    std::vector<int> undone_;
    bool assisted_ = false;
    bool helped_ = false;
    bool analysed_ = false;
    bool annotated_ = false;
    int misses_ = 0;
    /// Set by an event that ends the game before its rules do.
    Outcome ending_ = Outcome::Playing;
};

} // namespace puzzlebox
