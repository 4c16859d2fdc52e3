#include "core/games/twenty48/coach/judgement.h"

#include "core/games/twenty48/coach/wording.h"

#include <cmath>
#include <utility>

namespace puzzlebox::twenty48 {
namespace {

// Shares of the points still to come. A loss of a tenth is much like a one in ten risk of dying.
constexpr double inaccuracyLoss = 0.01;
constexpr double mistakeLoss = 0.03;
constexpr double blunderLoss = 0.10;
constexpr double accuracyHalfLife = 0.005;
constexpr double unluckyLoss = 0.25;

double shareOf(int points, int expected) {
    // In a game that is all but lost, a few points are not worth a remark.
    constexpr int smallestStake = 10'000;
    return static_cast<double>(points) / std::max(expected, smallestStake);
}

/// Each spawn is searched as the one that came was, so a difference is not the search's own.
int meanOverSpawns(const Board& afterstate, int twosPercent, Search& search) {
    std::int64_t weighted = 0;
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        for (std::uint8_t rank = 1; rank <= 2 && afterstate.ranks[cell] == 0; ++rank) {
            Board spawned = afterstate;
            spawned.ranks[cell] = rank;
            const std::int64_t percent = rank == 1 ? twosPercent : 100 - twosPercent;
            weighted += percent * search.evaluate(spawned).bestValue();
        }
    }
    return static_cast<int>(weighted / (100 * std::ranges::count(afterstate.ranks, 0)));
}

} // namespace

Judgement::Judgement(const Playthrough<Twenty48>& game, int frame, const Evaluation& before,
                     const Evaluation& after, Search& search)
    : frame_(frame),
      number_(game.state(frame).moves),
      played_(game.state(frame).lastMove),
      spawn_(game.state(frame).lastSpawn),
      before_(before) {
    const Slide slid = slide(game.state(frame - 1).board, played_);
    const int hoped = *before[played_] - slid.gained;
    if (shareOf(hoped - after.bestValue(), hoped) >= unluckyLoss) {
        const int mean = meanOverSpawns(slid.after, game.puzzle().twosPercent, search);
        misfortune_ = shareOf(mean - after.bestValue(), mean);
    }
}

double Judgement::lossShare() const {
    return shareOf(before_.bestValue() - *before_[played_], before_.bestValue());
}

Judgement::Quality Judgement::quality() const {
    if (std::ranges::count_if(before_.values,
                              [](const auto& value) { return value.has_value(); }) == 1) {
        return Quality::Forced;
    }
    const double loss = lossShare();
    if (loss >= mistakeLoss) {
        return loss >= blunderLoss ? Quality::Blunder : Quality::Mistake;
    }
    if (loss >= inaccuracyLoss) {
        return Quality::Inaccuracy;
    }
    return loss > 0 ? Quality::Good : Quality::Best;
}

double Judgement::accuracy() const {
    return std::exp2(-lossShare() / accuracyHalfLife);
}

bool Judgement::isUnlucky() const {
    return misfortune() >= unluckyLoss;
}

Message Judgement::comparison() const {
    return {PHRASE("2048", "%1 gave away %2 of the expected points. %3 was better."),
            nameOf(played_), formatValue(Unit::Share, lossShare()), nameOf(*before_.best())};
}

Message Judgement::verdict() const {
    const Message choice = [this]() -> Message {
        switch (quality()) {
        case Quality::Forced:
            return {PHRASE("2048", "%1 was the only move."), nameOf(played_)};
        case Quality::Best:
            return {PHRASE("2048", "%1 was the best move."), nameOf(played_)};
        case Quality::Good:
            return {PHRASE("2048", "%1 was good. %2 was slightly better."), nameOf(played_),
                    nameOf(*before_.best())};
        case Quality::Inaccuracy:
            return {PHRASE("2048", "An inaccuracy: %1"), comparison()};
        case Quality::Mistake:
            return {PHRASE("2048", "A mistake: %1"), comparison()};
        case Quality::Blunder:
            break;
        }
        return {PHRASE("2048", "A blunder: %1"), comparison()};
    }();
    return isUnlucky() ? Message(PHRASE("2048", "%1 The new tile was bad luck."), choice) : choice;
}

KeyMoment Judgement::mistakeMoment() const {
    const bool blunder = quality() == Quality::Blunder;
    const Direction better = *before_.best();
    KeyMoment mistake{.from = frame_ - 1, .to = frame_};
    mistake.grade = blunder ? Grade::Blunder : Grade::Mistake;
    mistake.kind = blunder ? "blunder" : "mistake";
    mistake.title = {blunder ? PHRASE("2048", "Move %1: a blunder")
                             : PHRASE("2048", "Move %1: a mistake"),
                     number_};
    mistake.detail = comparison();
    mistake.better = {std::string(directionLetters[better])};
    mistake.highlight.target = std::to_underlying(better);
    return mistake;
}

KeyMoment Judgement::luckMoment() const {
    KeyMoment luck{.from = frame_, .to = frame_, .kind = "bad_luck"};
    luck.title = {PHRASE("2048", "After move %1: bad luck"), number_};
    luck.detail = {PHRASE("2048", "The new %1 took %2 of the expected points."),
                   tileOf(spawn_.rank), formatValue(Unit::Share, misfortune())};
    luck.highlight.evidence = {spawn_.cell};
    return luck;
}

} // namespace puzzlebox::twenty48
