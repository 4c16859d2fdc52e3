#include "core/model/session.h"

#include <algorithm>

namespace puzzlebox {

namespace {

Outcome endingOf(Event::Kind kind) {
    switch (kind) {
    case Event::Kind::GiveUp:
        return Outcome::Abandoned;
    case Event::Kind::Solved:
        return Outcome::Won;
    case Event::Kind::Failed:
        return Outcome::Lost;
    default:
        return Outcome::Playing;
    }
}

} // namespace

Result<> Session::append(Event event) {
    using Kind = Event::Kind;
    if (isOver()) {
        return failure(PHRASE("record", "The game is already over."));
    }
    if (event.time < (record_.events.empty() ? 0 : record_.events.back().time)) {
        return failure(PHRASE("record", "Its time is earlier than that of the event before it."));
    }
    if (event.move.size() > Event::longestText) {
        return failure(PHRASE("record", "Its text is longer than the limit of %1 bytes."),
                       Event::longestText);
    }
    if ((event.kind == Kind::Solved || event.kind == Kind::Failed) && !isExercise(record_.origin)) {
        return failure(PHRASE("record", "Only a level or a drill can end in this way."));
    }
    if (event.isMove() || event.kind == Kind::Undo || event.kind == Kind::Redo) {
        TRY_LET(state, stateAfter(event));
        frames_.push_back({state, event.time, static_cast<int>(record_.events.size()) + 1});
    } else if (event.kind == Kind::Annotation) {
        TRY(addAnnotation(event.move));
        annotated_ = true;
    }
    helped_ |= event.kind == Kind::Hint ||
               (event.kind == Kind::Undo && info().undo == UndoPolicy::Assists);
    assisted_ |= helped_ || event.kind == Kind::Seen ||
                 (event.kind == Kind::Pause && info().speedSolved && clockOrigin().has_value());
    analysed_ |= event.kind == Kind::Analysis;
    misses_ += event.kind == Kind::Miss ? 1 : 0;
    ending_ = endingOf(event.kind);
    record_.elapsed = isOver() ? event.time : std::max(record_.elapsed, event.time);
    record_.events.push_back(std::move(event));
    return {};
}

Result<int> Session::stateAfter(Event& event) {
    const int current = frames_.back().state;
    if (event.kind == Event::Kind::Undo) {
        if (info().undo == UndoPolicy::None) {
            return failure(PHRASE("record", "This game has no undo."));
        }
        if (!canUndo()) {
            return failure(PHRASE("record", "There is no move to undo."));
        }
        undone_.push_back(current);
        return links_[current].beforeRun;
    }
    if (event.kind == Event::Kind::Redo) {
        if (!canRedo()) {
            return failure(PHRASE("record", "There is no move to redo."));
        }
        const int state = undone_.back();
        undone_.pop_back();
        return state;
    }
    TRY_LET(stored, addState(current, event.move));
    event.move = std::move(stored);
    links_.push_back({current, static_cast<int>(record_.events.size()),
                      event.kind == Event::Kind::Run ? links_[current].beforeRun : current});
    undone_.clear();
    return static_cast<int>(links_.size()) - 1;
}

void Session::setElapsed(Millis elapsed) {
    if (!isOver()) {
        record_.elapsed = std::max(record_.elapsed, elapsed);
    }
}

std::vector<std::string> Session::movesTo(int frame) const {
    std::vector<std::string> moves;
    for (int state = frames_[frame].state; state != 0; state = links_[state].parent) {
        moves.push_back(record_.events[links_[state].event].move);
    }
    std::ranges::reverse(moves);
    return moves;
}

Outcome Session::outcome() const {
    if (status(lastFrame()).won) {
        return Outcome::Won;
    }
    return status(lastFrame()).over ? Outcome::Lost : ending_;
}

bool Session::canUndo() const {
    return info().undo != UndoPolicy::None && frames_.back().state != 0 && !isOver();
}

std::optional<Millis> Session::clockOrigin() const {
    if (clockStart() == ClockStart::Shown) {
        return 0;
    }
    return hasMoves() ? std::optional(frames_[1].time) : std::nullopt;
}

Millis Session::clockAt(Millis time) const {
    return std::max<Millis>(time - clockOrigin().value_or(time), 0);
}

MetricValues Session::metrics(int frame) const {
    const Millis time = frame == lastFrame() ? record_.elapsed : frames_[frame].time;
    const Millis observation = hasMoves() ? frames_[1].time : record_.elapsed;
    MetricValues values = metricsOf(frames_[frame].state, {clockAt(time), observation});
    std::ranges::copy(assessment(frame).values, std::back_inserter(values));
    return values;
}

Summary Session::summary() const {
    return {.id = record_.id,
            .settings = record_.settings,
            .group = record_.group,
            .origin = record_.origin,
            .date = record_.finished.value_or(record_.started),
            .outcome = outcome(),
            .assisted = assisted_,
            .helped = helped_,
            .laterAttempt = record_.laterAttempt,
            .earned = assessment(lastFrame()).earned,
            .unfinished = !isOver(),
            .analysed = analysed_,
            .time = clock(),
            .length = status(lastFrame()).length,
            .metrics = metrics(lastFrame()),
            .misses = misses_};
}

} // namespace puzzlebox
