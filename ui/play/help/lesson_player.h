#pragma once

#include "core/model/game.h"
#include "core/services/position.h"
#include "ui/board/lesson.h"

namespace puzzlebox::ui {

Record puzzleOf(const Game& game, const Lesson& lesson);

/// Plays a lesson's scene through the real rules, one beat at a time.
class LessonPlayer : public Position {
    Q_OBJECT

public:
    /// The lesson must outlive it.
    LessonPlayer(const Game& game, const Lesson& lesson);

    const Session& session() const override { return *session_; }
    int frame() const override { return session_->lastFrame(); }
    Millis clock() const override { return 0; }

    bool isAtEnd() const { return next_ == lesson_.beats.size(); }
    /// After the last beat, the scene starts again. Fails where the rules refuse a beat.
    Result<> advance();

signals:
    void commandRequested(const puzzlebox::ui::Command& command);

private:
    Result<> play(const std::string& moves);

    const Game& game_;
    const Lesson& lesson_;
    std::unique_ptr<Session> session_;
    /// As it stood after the opening.
    std::unique_ptr<Session> start_;
    std::size_t next_ = 0;
};

} // namespace puzzlebox::ui
