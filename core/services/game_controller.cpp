#include "core/services/game_controller.h"

namespace puzzlebox {

GameController::GameController(const Game& game, std::unique_ptr<Session> session, bool paused,
                               GameStore& store, FairPlay& fairPlay, Clock now)
    : game_(game), store_(store), fairPlay_(fairPlay), clock_(std::move(now)) {
    connect(&clock_, &GameClock::ticked, this, &GameController::tick);
    connect(&fairPlay, &FairPlay::marked, this, [this](std::int64_t puzzleHash, Event::Kind mark) {
        if (puzzleHash == session_->puzzleHash() && FairPlay::needs(session_->summary(), mark)) {
            pauseIfSlept();
            note(mark);
        }
    });
    take(std::move(session), paused);
}

GameController::~GameController() {
    blockSignals(true);
    setPaused(true);
}

void GameController::leave() {
    if (!isRunning() || pauseIfSlept()) {
        return;
    }
    session_->setElapsed(elapsed());
    if (game_.info().speedSolved && isBegun() && !isOnDaily()) {
        session_->append({Event::Kind::GiveUp, session_->record().elapsed}).value();
        session_->setFinished(currentDate());
    }
    save();
}

void GameController::take(std::unique_ptr<Session> session, bool paused) {
    session_ = std::move(session);
    paused_ = paused;
    discarded_ = false;
    awaitsMove_ = !paused && session_->record().origin == Origin::Branch;
    clock_.stop(session_->record().elapsed);
    followSession();
    clearHighlight();
    emit sessionChanged();
    emit pausedChanged();
    // Opening a stored game must not change the date when it was last played.
    if (!paused) {
        commit();
    } else {
        emit changed();
        emit clockChanged();
    }
}

void GameController::setGroup(int group) {
    if (!session_->isOver()) {
        session_->setGroup(group);
        save();
    }
}

Result<Verdict> GameController::append(const Event& move) {
    if (examiner_) {
        return appendJudged(*session_, *examiner_, move);
    }
    TRY(session_->append(move));
    return Verdict();
}

void GameController::play(const std::vector<std::string>& moves, std::string_view input) {
    if (!isRunning() || pauseIfSlept()) {
        return;
    }
    const Millis time = elapsed();
    const int before = frame();
    Verdict verdict;
    Result<Verdict> played = verdict;
    for (auto move = moves.begin(); move != moves.end() && played &&
                                    verdict.kind == Verdict::Kind::GoOn && !session_->isOver();
         ++move) {
        played = append({frame() == before ? Event::Kind::Move : Event::Kind::Run, time, *move});
        verdict = played.value_or(verdict);
    }
    const bool hasMoved = frame() != before;
    if (hasMoved) {
        awaitsMove_ = false;
        if (session_->record().input.empty()) {
            session_->setInput(input);
        }
        clearHighlight();
        commit();
        emit moved();
    } else if (verdict.kind == Verdict::Kind::Wrong) {
        commit();
    }
    if (examiner_ && (hasMoved || verdict.kind == Verdict::Kind::Wrong)) {
        emit judged(verdict);
    }
    if (session_->isOver()) {
        emit finished();
    }
    if (!played) {
        emit refused(played.error());
    }
}

void GameController::note(Event::Kind kind, std::string text) {
    if (session_->isOver() || pauseIfSlept()) {
        return;
    }
    const int before = frame();
    if (const Result<> added = session_->append({kind, elapsed(), std::move(text)}); !added) {
        emit refused(added.error());
        return;
    }
    if (frame() != before || session_->isOver()) {
        clearHighlight();
    }
    const bool wasPaused = std::exchange(paused_, paused_ && !session_->isOver());
    commit();
    emit noted();
    if (wasPaused != paused_) {
        emit pausedChanged();
    }
    if (session_->isOver()) {
        emit finished();
    }
}

void GameController::undo(int count) {
    if (count == 0 || !isRunning() || pauseIfSlept()) {
        return;
    }
    for (int left = count; left > 1 && session_->append({Event::Kind::Undo, elapsed()}); --left) {
    }
    note(Event::Kind::Undo);
}

void GameController::acceptHelp() {
    pauseIfSlept();
    note(Event::Kind::Hint);
    fairPlay_.reveal(*session_);
}

void GameController::setPaused(bool paused) {
    if (paused == paused_ || session_->isOver() || pauseIfSlept()) {
        return;
    }
    if (paused) {
        pauseAt(elapsed());
        return;
    }
    paused_ = false;
    followSession();
    emit pausedChanged();
}

void GameController::pauseAt(Millis time) {
    if (session_->clockOrigin()) {
        session_->append({Event::Kind::Pause, time}).value();
    }
    session_->setElapsed(time);
    paused_ = true;
    commit();
    emit noted();
    emit pausedChanged();
}

bool GameController::pauseIfSlept() {
    const bool slept = clock_.hasSlept();
    if (slept) {
        pauseAt(session_->record().elapsed);
    }
    return slept;
}

void GameController::tick() {
    if (!pauseIfSlept()) {
        session_->setElapsed(elapsed());
        followSession();
        save();
        emit clockChanged();
    }
}

void GameController::followSession() {
    if (isRunning() && !awaitsMove_) {
        clock_.run(session_->record().elapsed, session_->clockOrigin());
    } else {
        clock_.stop(session_->record().elapsed);
    }
}

void GameController::commit() {
    if (session_->isOver()) {
        session_->setFinished(currentDate());
    }
    followSession();
    save();
    emit changed();
    emit clockChanged();
}

bool GameController::isWorthKeeping() const {
    // A daily puzzle that has been seen is an attempt.
    return isBegun() || session_->record().origin == Origin::Daily;
}

bool GameController::isBegun() const {
    constexpr Millis shortestKeptClock = 10'000;
    // Thinking about an exercise is no attempt yet, but a miss or a hint is.
    return session_->hasMoves() || session_->hasAnnotations() || session_->isOver() ||
           (isExercise() ? session_->misses() > 0 || session_->isHelped()
                         : clock() >= shortestKeptClock);
}

void GameController::save() {
    if (!discarded_ && isWorthKeeping()) {
        store_.save(*session_);
    }
}

} // namespace puzzlebox
