#include "ui/play/board_page.h"

#include "ui/actions/commands.h"
#include "ui/sharing/clipboard.h"

namespace puzzlebox::ui {

BoardPage::BoardPage(const GameUi& entry, Services& services, GameController& controller)
    : Page(services.keys),
      entry_(entry),
      services_(services),
      controller_(controller),
      view_(entry.makeView(services, controller, &controller, nullptr)),
      narrator_(new Narrator(*view_, controller)),
      hint_(new HintCard(controller, services, buttonFor(command::followHint))) {
    offerCommonActions();
    connect(&controller, &Position::changed, this, &Page::actionsChanged);
    connect(&controller, &GameController::refused, this, [this](const Message& reason) {
        announce(refusal_ = reason);
        services_.sounds.play(Sound::Refused);
    });
    connect(&controller, &GameController::moved, this,
            [this] { withdraw(std::exchange(refusal_, {})); });
    connect(this, &Page::announced, narrator_, &Narrator::tell);
    connect(hint_, &HintCard::advised, narrator_, &Narrator::tell);
    connect(hint_, &HintCard::adviceChanged, this, &Page::actionsChanged);
    connect(view_, &GameView::announced, this, &Page::announce);
    connect(view_, &GameView::commandRequested, this, &Page::perform);
}

void BoardPage::offerCommonActions() {
    const auto mayRetrace = [this] { return controller_.isRunning() && allowsUndo(); };
    const auto mayHint = [this] {
        return controller_.isRunning() && entry_.game.coach() != nullptr && view_->allowsHints();
    };
    offer({&command::undo, [this] { controller_.note(Event::Kind::Undo); },
           [=, this] { return mayRetrace() && controller_.session().canUndo(); }});
    offer({&command::redo, [this] { controller_.note(Event::Kind::Redo); },
           [=, this] { return mayRetrace() && controller_.session().canRedo(); }});
    offer({&command::hint, [this] { askForHint(); }, mayHint});
    offer({&command::followHint, [this] { hint_->canFollow() ? hint_->follow() : askForHint(); },
           mayHint});
    offer({&command::copyPuzzle,
           [this] { announce(copyPuzzle(entry_.game, controller_.session())); }});
    offer(once({&command::howToPlay, [this] { emit helpRequested(); }}));
}

} // namespace puzzlebox::ui
