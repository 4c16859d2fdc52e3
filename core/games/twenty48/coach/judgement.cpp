#include "core/games/twenty48/coach/judgement.h"

#include "core/games/twenty48/coach/wording.h"

#include <utility>

namespace puzzlebox::twenty48 {
namespace {

constexpr double unluckyLoss = 0.25;

/// Each spawn is searched as the one that came was, so a difference is not the search's own.
int meanOverSpawns(const Board& afterstate, int twosPercent, Search& search) {
    std::int64_t weighted = 0;
    forEachSpawn(afterstate, twosPercent, [&](const Board& spawned, std::int64_t percent) {
        weighted += percent * search.evaluate(spawned).bestValue();
    });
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
    const Board& board = game.state(frame - 1).board;
    if (quality() >= Quality::Inaccuracy) {
        cause_ = causeOf(board, played_, *before.best(), game.puzzle().twosPercent);
    }
    const Slide slid = slide(board, played_);
    const int hoped = *before[played_] - slid.gained;
    if (shareOfStake(hoped - after.bestValue(), hoped) >= unluckyLoss) {
        const int mean = meanOverSpawns(slid.after, game.puzzle().twosPercent, search);
        misfortune_ = shareOfStake(mean - after.bestValue(), mean);
    }
}

bool Judgement::repeats(const Judgement& earlier) const {
    constexpr int longestGap = 4;
    // After an undo the frames run on, but the moves do not.
    return cause_.kind == earlier.cause_.kind && frame_ - earlier.frame_ <= longestGap &&
           frame_ - earlier.frame_ == number_ - earlier.number_;
}

bool Judgement::isUnlucky() const {
    return misfortune() >= unluckyLoss;
}

Message Judgement::comparison() const {
    return {PHRASE("2048", "%1 gave away %2 of the expected points. %3 %4 was better."),
            nameOf(played_), formatValue(Unit::Share, lossShare(before_, played_)), cause_.words,
            nameOf(*before_.best())};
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

KeyMoment Judgement::mistakeMoment(std::span<const Judgement> run) {
    const Judgement& first = run.front();
    const auto worst = std::ranges::max_element(run, {}, &Judgement::quality);
    const bool blunder = worst->quality() == Quality::Blunder;
    const Direction better = *first.before_.best();
    KeyMoment mistake{
        .from = first.frame_ - 1,
        .to = run.back().frame_,
        .grade = blunder ? Grade::Blunder : Grade::Mistake,
        .kind = blunder ? "blunder" : "mistake",
        .title = {PHRASE("2048", "Move %1: %2"), first.number_, first.cause_.name},
        .detail = first.comparison(),
        .better = {std::string(directionLetters[better])},
        .highlight = {.target = std::to_underlying(better), .evidence = first.cause_.cells}};
    for (const Judgement& each : run) {
        mistake.cost += each.pointsLost();
    }
    if (run.size() > 1) {
        mistake.title = {PHRASE("2048", "Moves %1 to %2: %3"), first.number_, run.back().number_,
                         first.cause_.name};
        mistake.detail = {COUNTED_PHRASE("2048", "%1 The same went wrong on %n more move(s)."),
                          run.size() - 1, mistake.detail};
    }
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
