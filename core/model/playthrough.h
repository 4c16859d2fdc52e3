#pragma once

#include "core/formats/json.h"
#include "core/model/session.h"

#include <bit>
#include <deque>

namespace puzzlebox {

template <Rules R>
std::string moveText(const typename R::Move& move) {
    return R::movesText(std::span(&move, 1));
}

template <Rules R>
std::vector<std::string> moveTexts(std::span<const typename R::Move> moves) {
    std::vector<std::string> texts;
    texts.reserve(moves.size());
    for (const auto& move : moves) {
        texts.push_back(moveText<R>(move));
    }
    return texts;
}

/// R::Notes, or nothing for rules that have none.
template <class R>
struct NotesOf {
    struct Type {};
};

template <Annotated R>
struct NotesOf<R> {
    using Type = R::Notes;
};

/// A Session with its game's own types, for boards and solvers.
template <Rules R>
class Playthrough final : public Session {
public:
    Playthrough(Record record, R::Puzzle puzzle)
        : Session(std::move(record)), puzzle_(std::move(puzzle)), states_{R::start(puzzle_)} {}

    static const Playthrough& of(const Session& session) {
        return dynamic_cast<const Playthrough&>(session);
    }

    const R::Puzzle& puzzle() const { return puzzle_; }
    const R::State& state(int frame) const { return states_[frames()[frame].state]; }
    const R::State& state() const { return state(lastFrame()); }

    /// As they stood when the game left a frame.
    NotesOf<R>::Type notes(int frame) const
        requires Annotated<R>
    {
        if (frame == lastFrame()) {
            return notes_;
        }
        typename R::Notes earlier;
        for (const Event& event :
             std::span(record().events).first(frames()[frame + 1].eventCount)) {
            if (event.kind == Event::Kind::Annotation) {
                R::annotate(puzzle_, earlier, event.move).value();
            }
        }
        return earlier;
    }

    std::unique_ptr<Session> clone() const override { return std::make_unique<Playthrough>(*this); }
    const GameInfo& info() const override { return R::info(); }
    std::vector<Figure> facts() const override { return R::facts(puzzle_, settings()); }

    std::vector<std::string> legalMoves() const override {
        return isOver() ? std::vector<std::string>()
                        : moveTexts<R>(R::legalMoves(puzzle_, state()));
    }

    std::int64_t puzzleHash() const override {
        if (!hash_) {
            const QByteArray text = json::compact(identity());
            hash_ = std::bit_cast<std::int64_t>(
                stableHash(std::string(R::info().id) + text.constData()));
        }
        return *hash_;
    }

private:
    QJsonObject identity() const {
        if constexpr (Identified<R>) {
            return R::identity(puzzle_);
        } else {
            return R::toJson(puzzle_);
        }
    }

    Assessment assessment([[maybe_unused]] int frame) const override {
        if constexpr (Assessed<R>) {
            if (std::exchange(assessedFrame_, frame) != frame) {
                assessment_ = R::assess(*this, frame);
            }
        }
        return assessment_;
    }

    Result<std::string> addState(int from, std::string_view move) override {
        TRY_LET(moves, R::parseMoves(move));
        if (moves.size() != 1) {
            return failure(PHRASE("record", "“%1” is not exactly one move."), excerpt(move));
        }
        TRY_LET(next, R::apply(puzzle_, states_[from], moves.front()));
        states_.push_back(std::move(next));
        return R::movesText(moves);
    }

    Result<> addAnnotation([[maybe_unused]] std::string_view text) override {
        if constexpr (Annotated<R>) {
            return R::annotate(puzzle_, notes_, text);
        } else {
            return failure(PHRASE("record", "This game has no pencil marks."));
        }
    }

    Status statusOf(int index) const override { return R::status(puzzle_, states_[index]); }
    ClockStart clockStart() const override { return R::clockStart(puzzle_); }

    MetricValues metricsOf(int index, Timing timing) const override {
        return R::metrics(puzzle_, states_[index], timing);
    }

    R::Puzzle puzzle_;
    /// A deque, so that a reference to a state outlives the next move.
    std::deque<typename R::State> states_;
    NotesOf<R>::Type notes_;
    mutable std::optional<std::int64_t> hash_;
    mutable Assessment assessment_;
    mutable int assessedFrame_ = -1;
};

} // namespace puzzlebox
