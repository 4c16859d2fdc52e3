#include "ui/games/twenty48/autoplayer.h"

#include "core/games/twenty48/coach/coach.h"
#include "ui/games/twenty48/controls.h"
#include "ui/games/twenty48/tile_board.h"

#include <QDeadlineTimer>
#include <QScopedValueRollback>

namespace puzzlebox::ui::twenty48 {
namespace {

constexpr std::array movesPerSecond{2, 6, 30, 400};
/// A turn is kept this short, so that the window answers between two.
constexpr int longestTurn = 12;
constexpr int shortestInterval = 20;

} // namespace

Autoplayer::Autoplayer(GameController& controller, Preferences& preferences, QObject* parent)
    : QObject(parent), controller_(controller), preferences_(preferences) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Autoplayer::takeTurn);
    connect(&preferences, &Preferences::changed, this, &Autoplayer::applySpeed);
    const auto yield = [this] {
        if (!moving_) {
            setPlaying(false);
        }
    };
    connect(&controller, &Position::changed, this, yield);
    connect(&controller, &GameController::refused, this, yield);
    applySpeed();
}

std::vector<Message> Autoplayer::speedLabels() {
    std::vector<Message> labels;
    labels.reserve(movesPerSecond.size());
    for (const int rate : movesPerSecond) {
        labels.emplace_back(PHRASE("2048", "%1 moves a second"), rate);
    }
    labels.back() = PHRASE("2048", "Full speed");
    return labels;
}

void Autoplayer::applySpeed() {
    const int rate = movesPerSecond[std::to_underlying(preferences_.get(speedPreference))];
    timer_.setInterval(std::max(1000 / rate, shortestInterval));
    movesPerTurn_ = std::max(rate * shortestInterval / 1000, 1);
}

void Autoplayer::setPlaying(bool playing) {
    if (playing == isPlaying() || (playing && !controller_.isRunning())) {
        return;
    }
    if (playing) {
        controller_.acceptHelp();
        timer_.start();
    } else {
        timer_.stop();
    }
    emit playingChanged();
}

void Autoplayer::takeTurn() {
    const QScopedValueRollback own(moving_, true);
    const Playthrough<Twenty48>& game = gameOf(controller_);
    const auto isWon = [&] { return game.status(game.lastFrame()).won; };
    const bool wasWon = isWon();
    const auto mayGoOn = [&] { return controller_.isRunning() && isWon() == wasWon; };

    auto engine = engineFor(game.puzzle());
    const QDeadlineTimer deadline(longestTurn, Qt::PreciseTimer);
    for (int made = 0; made < movesPerTurn_ && mayGoOn() && (made == 0 || !deadline.hasExpired());
         ++made) {
        controller_.play({moveText<Twenty48>(*engine.evaluate(game.state().board).best())});
    }
    setPlaying(mayGoOn());
}

} // namespace puzzlebox::ui::twenty48
