#include "ui/games/twenty48/end_panel.h"

#include "ui/actions/commands.h"
#include "ui/games/twenty48/controls.h"
#include "ui/games/twenty48/tile_board.h"

namespace puzzlebox::ui::twenty48 {

EndPanel::EndPanel(GameController& controller, Services& services)
    : Card(gap::large),
      controller_(controller),
      services_(services),
      title_(named(new Label({}, Label::Role::Title), "endTitle")),
      remark_(new Label({}, Label::Role::Muted)) {
    setObjectName("endPanel");
    auto* playOn = named(new Button(key::keepPlaying.label, Button::Role::Primary), "keepPlaying");
    auto* finish = named(new Button(PHRASE("2048", "Finish the game")), "finishAtWin");
    auto* again = named(new Button(PHRASE("2048", "New game"), Button::Role::Primary), "again");
    auto* review = named(new Button(command::review.label), "reviewAtEnd");
    auto* finishAndRestart = named(new Button(PHRASE("2048", "New game")), "againAtWin");
    afterWin_ = asWidget(makeRow({playOn, finish, finishAndRestart}));
    auto* look = named(new Button(PHRASE("2048", "See the board")), "seeBoard");
    afterEnd_ = asWidget(makeRow({again, review, look}));
    title_->setAlignment(Qt::AlignCenter);
    remark_->setAlignment(Qt::AlignCenter);
    body()->addLayout(makeColumn({title_, remark_}, 4));
    body()->addWidget(afterWin_);
    body()->addWidget(afterEnd_);
    hide();

    connect(playOn, &Button::clicked, this, &QWidget::hide);
    connect(look, &Button::clicked, this, &QWidget::hide);
    connect(finish, &Button::clicked, this, [this] { controller_.note(Event::Kind::GiveUp); });
    connect(finishAndRestart, &Button::clicked, this, [this] {
        controller_.note(Event::Kind::GiveUp);
        emit newGameRequested();
    });

    connect(again, &Button::clicked, this, &EndPanel::newGameRequested);
    connect(review, &Button::clicked, this, &EndPanel::reviewRequested);
    connect(&controller, &GameController::moved, this, &EndPanel::followMove);
    connect(&controller, &Position::sessionChanged, this, &QWidget::hide);
    connect(&controller, &GameController::noted, this, [this] {
        if (!controller_.isPaused()) {
            hide();
        }
    });
}

void EndPanel::setVisible(bool visible) {
    Card::setVisible(visible);
    emit shownChanged(visible);
}

void EndPanel::followMove() {
    // Keys that were already on their way are played, but do not sweep the news away.
    constexpr Millis shortestShowing = 1500;
    const Playthrough<Twenty48>& game = gameOf(controller_);
    const bool won = game.status(game.lastFrame()).won;
    const Message victory(PHRASE("2048", "You reached %1!"),
                          puzzlebox::twenty48::tileOf(game.state().board.bestRank()));
    if (game.isOver()) {
        present(won ? victory : PHRASE("2048", "Game over"), won ? Tone::Good : Tone::Plain,
                {PHRASE("2048", "No move is left. You scored %1."), game.state().score});
    } else if (won && !game.status(game.lastFrame() - 1).won) {
        present(victory, Tone::Good, PHRASE("2048", "The game stays won if you play on."));
        services_.sounds.play(Sound::Win);
    } else if (services_.clock() - shownAt_ >= shortestShowing) {
        hide();
    }
}

void EndPanel::present(const Message& title, Tone tone, const Message& remark) {
    title_->setMessage(title);
    title_->setTone(tone);
    remark_->setMessage(remark);
    afterWin_->setHidden(controller_.session().isOver());
    afterEnd_->setVisible(controller_.session().isOver());
    shownAt_ = services_.clock();
    show();
}

} // namespace puzzlebox::ui::twenty48
