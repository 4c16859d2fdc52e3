#include "ui/play/help/lesson_player.h"

#include "core/formats/json.h"

namespace puzzlebox::ui {

// A lesson that the rules refuse is our own mistake, and a test plays them all.
Record puzzleOf(const Game& game, const Lesson& lesson) {
    InputItem item{.text = lesson.puzzle};
    if (lesson.puzzle.starts_with('{')) {
        item.object = json::parse(toQString(lesson.puzzle).toUtf8()).value().toObject();
    }
    return game.adopt(item).value();
}

LessonPlayer::LessonPlayer(const Game& game, const Lesson& lesson)
    : game_(game), lesson_(lesson), session_(game.load(puzzleOf(game, lesson)).value()) {
    if (!lesson.opening.empty()) {
        play(lesson.opening).value();
    }
    start_ = session_->clone();
}

Result<> LessonPlayer::play(const std::string& moves) {
    TRY_LET(run, game_.splitMoves(moves));
    Event::Kind kind = Event::Kind::Move;
    for (const std::string& move : run) {
        TRY(session_->append({std::exchange(kind, Event::Kind::Run), 0, move}));
    }
    return {};
}

Result<> LessonPlayer::advance() {
    if (isAtEnd()) {
        next_ = 0;
        session_ = start_->clone();
        clearHighlight();
        emit sessionChanged();
        emit changed();
        return {};
    }
    const Lesson::Beat& beat = lesson_.beats[next_++];
    if (const auto* cells = std::get_if<Highlight>(&beat)) {
        setHighlight(*cells);
    } else if (const auto* command = std::get_if<const Command*>(&beat)) {
        emit commandRequested(**command);
    } else {
        const auto* event = std::get_if<Event>(&beat);
        TRY(event != nullptr ? session_->append(*event) : play(std::get<std::string>(beat)));
        clearHighlight();
        emit changed();
    }
    return {};
}

} // namespace puzzlebox::ui
