#include "ui/play/generation_card.h"

#include "ui/actions/commands.h"
#include "ui/widgets/progress_row.h"

namespace puzzlebox::ui {

GenerationCard::GenerationCard(const GameUi& entry, GameLauncher& launcher, QWidget* page)
    : Card(gap::medium, page) {
    auto* progress = new ProgressRow;
    setObjectName("generation");
    setFixedWidth(sidePanelWidth);
    body()->addWidget(progress);
    hide();
    connect(progress, &ProgressRow::appeared, this, [this, page] {
        adjustSize();
        // Over the side panel, so that the board stays in view.
        move(page->width() - gap::large - width(), page->height() - gap::medium - height());
        raise();
        show();
    });
    connect(&launcher, &GameLauncher::busyChanged, this, [this, progress, &entry, &launcher] {
        if (launcher.busyGame() == &entry.game) {
            progress->follow(
                entry.generating, [&launcher] { return launcher.progress(); },
                [&launcher] { launcher.cancel(); });
        } else {
            progress->stop();
            hide();
        }
    });
}

WaitingPage::WaitingPage(const GameUi& entry, Services& services) : Page(services.keys) {
    GameLauncher& launcher = services.launcher;
    offer(once({&command::newPuzzle,
                [&] { launcher.startNew(entry.game, launcher.settings(entry.game)); }}));
    auto* heading = new Label(PHRASE("play", "No puzzle yet"), Label::Role::Heading);
    Button* fresh = buttonFor(command::newPuzzle, Button::Role::Primary);
    fresh->setMessage(entry.newPuzzle);
    body()->addWidget(
        makeHeader(new Label(entry.game.info().title, Label::Role::Title), {stretch}));
    body()->addWidget(named(makeNotice({heading, fresh}), "waiting"), 1);
    new GenerationCard(entry, launcher, this);
    connect(&launcher, &GameLauncher::busyChanged, this, [heading, fresh, &launcher] {
        heading->setVisible(launcher.busyGame() == nullptr);
        fresh->setVisible(launcher.busyGame() == nullptr);
    });
}

} // namespace puzzlebox::ui
