#include "core/services/replay_controller.h"

#include <algorithm>

namespace puzzlebox {
namespace {

/// How long the start is shown before the first move, in place of the whole observation.
constexpr Millis leadIn = 500;
constexpr Millis variationPace = 350;

} // namespace

ReplayController::ReplayController(const Game& game, std::unique_ptr<Session> session,
                                   Clock steadyClock, QObject* parent)
    : Position(parent),
      game_(game),
      played_(std::move(session)),
      steadyClock_(std::move(steadyClock)) {
    timer_.setInterval(16);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &ReplayController::advance);
}

void ReplayController::setPlaying(bool playing) {
    if (playing == isPlaying()) {
        return;
    }
    if (playing) {
        if (frame_ == session().lastFrame()) {
            seek(variation_ ? fork_ : 0);
        }
        if (frame_ == 0 && time_ == 0) {
            time_ = static_cast<double>(session().clockOrigin().value_or(0)) - leadIn * speed_;
        }
        advancedAt_ = steadyClock_();
        timer_.start();
    } else {
        timer_.stop();
    }
    emit playingChanged();
}

void ReplayController::advance() {
    const Millis now = steadyClock_();
    showTime(time_ + static_cast<double>(now - std::exchange(advancedAt_, now)) * speed_);
    if (time_ >= static_cast<double>(session().record().elapsed)) {
        setPlaying(false);
    }
}

void ReplayController::seek(int frame) {
    setPlaying(false);
    const int target = std::clamp(frame, 0, session().lastFrame());
    show(target, static_cast<double>(session().frames()[target].time));
}

void ReplayController::seekClock(Millis clock) {
    if (clock <= 0) {
        show(0, 0);
    } else {
        showTime(static_cast<double>(session().clockOrigin().value_or(0) + clock));
    }
}

double ReplayController::shareAt(int frame) const {
    return goesByClock() ? static_cast<double>(played_->clockAt(played_->frames()[frame].time)) /
                               static_cast<double>(played_->clock())
                         : static_cast<double>(frame) / std::max(played_->lastFrame(), 1);
}

double ReplayController::share() const {
    return goesByClock() && !variation_
               ? static_cast<double>(clock()) / static_cast<double>(played_->clock())
               : shareAt(playedFrame());
}

void ReplayController::seekShare(double share) {
    leaveVariation();
    if (goesByClock()) {
        seekClock(std::llround(share * static_cast<double>(played_->clock())));
    } else {
        seek(static_cast<int>(std::lround(share * played_->lastFrame())));
    }
}

void ReplayController::showTime(double time) {
    const std::span<const Frame> frames = session().frames();
    const auto next = std::ranges::upper_bound(
        frames, time, {}, [](const Frame& each) { return static_cast<double>(each.time); });
    show(std::max(static_cast<int>(next - frames.begin()) - 1, 0),
         std::min(time, static_cast<double>(session().record().elapsed)));
}

void ReplayController::show(int frame, double time) {
    time_ = time;
    if (std::exchange(frame_, frame) != frame) {
        clearHighlight();
        emit changed();
    }
    emit clockChanged();
}

Result<> ReplayController::watch(int from, const std::vector<std::string>& moves) {
    TRY_LET(line, game_.load(branchOf(*played_, from)));
    TRY(playMoves(*line, moves, variationPace));
    setPlaying(false);
    variation_ = std::move(line);
    fork_ = frame_ = from;
    emit sessionChanged();
    emit changed();
    seek(from);
    setPlaying(true);
    return {};
}

void ReplayController::leaveVariation() {
    if (variation_) {
        setPlaying(false);
        frame_ = fork_;
        variation_.reset();
        emit sessionChanged();
        emit changed();
        seek(fork_);
    }
}

} // namespace puzzlebox
