#include "ui/games/twenty48/score_card.h"

#include "core/games/twenty48/game.h"
#include "ui/games/twenty48/tile_board.h"
#include "ui/models/wording.h"

namespace puzzlebox::ui::twenty48 {

ScoreCard::ScoreCard(const Position& position, GameStore& store)
    : position_(position),
      store_(store),
      scores_(named(new FigureGrid(2), "scores")),
      details_(named(new FigureGrid(3, Label::Role::Strong), "live")),
      goal_(named(Label::paragraph({}, Label::Role::Caption), "goal")),
      finish_(named(new Button(PHRASE("2048", "Finish the game")), "finish")) {
    body()->addLayout(makeColumn({scores_, makeRule(), details_, goal_, finish_}, gap::small));
    connect(finish_, &Button::clicked, this, &ScoreCard::finishRequested);
    connect(&position, &Position::sessionChanged, this, &ScoreCard::findBest);
    connect(&position, &Position::clockChanged, this, &ScoreCard::refresh);
    // Queued, so that the last move is painted first.
    connect(&store, &GameStore::changed, this, &ScoreCard::findBest, Qt::QueuedConnection);
    findBest();
}

void ScoreCard::findBest() {
    best_ = store_.scores(puzzlebox::twenty48::game(), {position_.session().record().settings})
                .spread(Twenty48::Score)
                .best;
    refresh();
}

void ScoreCard::refresh() {
    using puzzlebox::twenty48::tileOf;
    const Playthrough<Twenty48>& game = gameOf(position_);
    const Twenty48::State& state = game.state();
    const std::vector<Metric>& metrics = game.info().metrics;

    // The best follows the score as soon as it is beaten, in a game that is going to count.
    Summary ifEnded = game.summary();
    ifEnded.outcome = Outcome::Lost;
    const bool leads = counts(ifEnded) && (!hasValue(best_) || state.score > best_);
    scores_->setEntries({{metrics[Twenty48::Score].label, Message(state.score)},
                         {.label = metrics[Twenty48::Score].bestLabel,
                          .value = valueWords(Unit::Count, leads ? state.score : best_),
                          .starred = leads && hasValue(best_)}});
    details_->setEntries(
        {{metrics[Twenty48::BestTile].label, Message(tileOf(state.board.bestRank()))},
         {metrics[Twenty48::Moves].label, Message(state.moves)},
         {metrics[Twenty48::Time].label, Message(clockTime(position_.clock()))}});

    const bool won = game.status(game.lastFrame()).won;
    goal_->setMessage({won ? PHRASE("2048", "You have won with %1, and may play on.")
                           : PHRASE("2048", "Make the %1 tile to win."),
                       tileOf(game.puzzle().goalRank)});
    goal_->setTone(won ? Tone::Good : Tone::Plain);
    finish_->setVisible(won);
}

} // namespace puzzlebox::ui::twenty48
