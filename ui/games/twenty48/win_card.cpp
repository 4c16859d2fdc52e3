#include "ui/games/twenty48/win_card.h"

#include "ui/games/twenty48/controls.h"
#include "ui/games/twenty48/tile_board.h"

namespace puzzlebox::ui::twenty48 {

WinCard::WinCard(GameController& controller, Services& services)
    : controller_(controller),
      services_(services),
      title_(named(new Label({}, Label::Role::Heading), "winTitle")) {
    setObjectName("win");
    auto* playOn = named(new Button(key::keepPlaying.label, Button::Role::Primary), "keepPlaying");
    auto* finish = named(new Button(PHRASE("2048", "Finish the game")), "finishAtWin");
    auto* restart = named(new Button(PHRASE("2048", "New game")), "againAtWin");
    title_->setTone(Tone::Good);
    body()->addLayout(makeColumn(
        {title_,
         Label::paragraph(PHRASE("2048", "The game stays won if you play on."), Label::Role::Muted),
         playOn},
        gap::small));
    body()->addLayout(makeRow({finish, restart}));
    hide();

    connect(playOn, &Button::clicked, this, &QWidget::hide);
    connect(finish, &Button::clicked, this, [this] { controller_.note(Event::Kind::GiveUp); });
    connect(restart, &Button::clicked, this, [this] {
        controller_.note(Event::Kind::GiveUp);
        emit newGameRequested();
    });
    connect(&controller, &GameController::moved, this, &WinCard::followMove);
    connect(&controller, &Position::sessionChanged, this, &QWidget::hide);
    connect(&controller, &GameController::noted, this, [this] {
        if (!controller_.isPaused()) {
            hide();
        }
    });
}

void WinCard::followMove() {
    // Keys that were already on their way are played, but do not sweep the news away.
    constexpr Millis shortestShowing = 1500;
    const Playthrough<Twenty48>& game = gameOf(controller_);
    if (!game.isOver() && game.status(game.lastFrame()).won &&
        !game.status(game.lastFrame() - 1).won) {
        title_->setMessage({PHRASE("2048", "You reached %1!"),
                            puzzlebox::twenty48::tileOf(game.state().board.bestRank())});
        shownAt_ = services_.clock();
        show();
        services_.sounds.play(Sound::Win);
    } else if (game.isOver() || services_.clock() - shownAt_ >= shortestShowing) {
        hide();
    }
}

} // namespace puzzlebox::ui::twenty48
