#include "ui/play/game_page.h"

#include "ui/actions/commands.h"
#include "ui/play/game_header.h"
#include "ui/play/generation_card.h"
#include "ui/play/help/help_offer.h"
#include "ui/play/pause_cover.h"
#include "ui/play/settings_form.h"
#include "ui/results/figures.h"
#include "ui/results/result_card.h"
#include "ui/sharing/clipboard.h"
#include "ui/sharing/share_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/side_panel.h"

#include <QApplication>
#include <QStackedWidget>

namespace puzzlebox::ui {

GamePage::GamePage(const GameUi& entry, Services& services, GameController& controller)
    : BoardPage(entry, services, controller) {
    new GenerationCard(entry, services.launcher, this);
    setObjectName(toQString(entry.game.info().id));
    offerGameActions();
    offerPageActions();

    header_ = new GameHeader(*this, entry, controller_, services, view_->headerTools());
    side_ = new SidePanel(makeSideCards());
    stack_ = new QStackedWidget;
    stack_->addWidget(view_->board());
    pauseCover_ = makePauseCover(controller_);
    stack_->addWidget(pauseCover_);

    QHBoxLayout* playing = makeRow({stack_, side_}, gap::medium);
    playing->setStretch(0, 1);
    body()->addWidget(header_);
    body()->addWidget(makeReadout());
    body()->addLayout(playing, 1);
    adoptView();

    connect(&controller_, &GameController::pausedChanged, this, &GamePage::showPaused);
    connect(header_, &GameHeader::presetChosen, this, &GamePage::startWith);
    connect(side_, &SidePanel::drawerOpened, this, &Page::actionsChanged);
    connect(side_, &SidePanel::drawerClosed, this, [this] {
        focusBoard();
        emit actionsChanged();
    });

    connect(view_, &GameView::drawerRequested, this, &GamePage::openDrawer);
    connect(view_, &GameView::immersionToggled, this, [this] { setImmersed(!immersed_); });
    showPaused();
}

void GamePage::offerGameActions() {
    for (CommandHandler& action : view_->commandHandlers()) {
        // Keys that a form leaves unused must not play the game behind it.
        action.enabled = [this, own = std::move(action.enabled)] {
            const QWidget* drawer = side_->drawer();
            const bool typing =
                drawer != nullptr && drawer->isAncestorOf(QApplication::focusWidget());
            return !typing && (!own || own());
        };
        offer(std::move(action));
    }
}

void GamePage::offerPageActions() {
    const auto session = [this]() -> const Session& { return controller_.session(); };

    const auto unfinished = [=] { return !session().isOver(); };

    offer(once(
        {&command::newPuzzle, [this] { startWith(services_.launcher.settings(entry_.game)); }}));
    offer({&command::samePuzzle, [this] { retry(); }});
    offer({&command::customise, [this] { openForm(services_.launcher.settings(entry_.game)); }});
    offer(once({&command::pause, [this] { togglePause(); },
                [=, this] { return unfinished() || side_->drawer() != nullptr || immersed_; }}));

    offer({&command::giveUp, [this] { giveUp(); }, unfinished});
    offer({&command::review, [=, this] { emit replayRequested(session().record().id, {}); },
           [=] { return session().outcome() != Outcome::Playing; }});
    offer({&command::history, [this] { emit historyRequested(); }});

    offer({&command::copyMoves, [=, this] { announce(copyMoves(entry_.game, session())); },
           [=] { return session().hasMoves(); }});

    offer(once({&command::share, [=, this] { offerToShare(*this, entry_, session()); }}));
}

Button* GamePage::makeNewPuzzleButton(Button::Role role) {
    Button* button = buttonFor(command::newPuzzle, role);
    button->setMessage(entry_.newPuzzle);
    return button;
}

QWidget* GamePage::makeSideCards() {
    Button* fresh = named(makeNewPuzzleButton(Button::Role::Plain), "resultNew");
    QVBoxLayout* next = makeColumn({}, gap::small);
    next->addLayout(
        makeRow({buttonFor(command::review, Button::Role::Primary), buttonFor(command::share)}));
    next->addLayout(makeRow({buttonFor(command::samePuzzle), fresh}));
    auto* result =
        new ResultCard(controller_, services_, entry_.lossSound, view_->resultLine(), next);
    connect(result, &ResultCard::solutionRequested, this, [this](const auto& moves) {
        emit replayRequested(controller_.session().record().id, moves);
    });
    connect(result, &ResultCard::firstGuessRequested, this,
            [this] { emit firstGuessRequested(controller_.session().record().id); });
    connect(result, &ResultCard::dailyRequested, this, &GamePage::dailyRequested);

    helpOffer_ = new HelpOffer(controller_, services_);

    QVBoxLayout* cards = makeColumn({helpOffer_, result, view_->sideCards()});
    cards->addStretch();
    QScrollArea* area = scrolled(asWidget(cards));
    connect(&controller_, &GameController::finished, area, [area] { area->ensureVisible(0, 0); });
    QVBoxLayout* column = makeColumn({area, hint_});
    column->setStretch(0, 1);
    return asWidget(column);
}

QWidget* GamePage::makeReadout() {
    readout_ = named(new Label({}, Label::Role::Heading), "readout");
    readout_->setAlignment(Qt::AlignCenter);
    readout_->hide();
    const auto refresh = [this] {
        if (immersed_) {
            const Session& session = controller_.session();
            readout_->setMessage(
                headlineWords(session.info(), session.metrics(session.lastFrame())));
        }
    };
    connect(&controller_, &Position::clockChanged, readout_, refresh);
    connect(this, &GamePage::immersionChanged, readout_, refresh);
    return readout_;
}

void GamePage::startWith(const Settings& settings) {
    services_.launcher.startNew(
        entry_.game, settings, {}, [page = QPointer(this), settings](const Result<>& started) {
            if (SettingsForm* form = started || !page ? nullptr : page->openForm(settings)) {
                form->explain(started.error());
            }
        });
}

void GamePage::askForHint() {
    if (side_->closeDrawer()) {
        setImmersed(false);
        helpOffer_->hide();
        hint_->ask();
    }
}

void GamePage::togglePause() {
    // Esc first puts away whatever is in the way.
    if (side_->drawer() != nullptr) {
        side_->closeDrawer();
    } else if (immersed_ && !controller_.isClockRunning()) {
        setImmersed(false);
    } else {
        controller_.setPaused(!controller_.isPaused());
    }
}

void GamePage::retry() {
    const Session& session = controller_.session();
    if (controller_.isOnDaily() && mayCount(session.summary())) {
        // Not a question, which would pause a speed solve and so spoil it too.
        announce(PHRASE("play", "Only the first attempt counts. Finish it or give it up first."));
    } else {
        services_.launcher.start(retryOf(session.record()));
    }
}

void GamePage::giveUp() {
    if (meansToGiveUp()) {
        controller_.note(Event::Kind::GiveUp);
    }
}

bool GamePage::meansToGiveUp() {
    const Session& session = controller_.session();
    if (session.info().speedSolved && controller_.isOnDaily()) {
        const bool again = givingUp_.confirms();
        if (again) {
            dismissRemark();
        } else {
            announce(PHRASE("play", "Choose Give up again to end this daily attempt."));
        }
        return again;
    }
    if (session.info().speedSolved || (!session.hasMoves() && !controller_.isOnDaily())) {
        return true;
    }
    const bool won = session.status(controller_.frame()).won;
    return confirm(this,
                   won ? PHRASE("play", "Finish this game here? It stays won.")
                       : PHRASE("play", "Give up this game, and see its solution?"),
                   won ? PHRASE("play", "Finish the game") : command::giveUp.label);
}

void GamePage::showPaused() {
    stack_->setCurrentWidget(controller_.isPaused() ? pauseCover_ : view_->board());
    showSide();
    focusBoard();
    emit actionsChanged();
}

void GamePage::showSide() {
    // The side cards tell of the board, and so are hidden with it.
    side_->setCardsShown(!immersed_ && !controller_.isPaused());
}

void GamePage::focusBoard() {
    QWidget* target = stack_->currentWidget();
    setFocusProxy(target);
    if (isVisible()) {
        target->setFocus();
    }
}

void GamePage::setImmersed(bool immersed) {
    if (immersed != immersed_ && side_->closeDrawer()) {
        immersed_ = immersed;
        header_->setVisible(!immersed);
        readout_->setVisible(immersed);
        showSide();
        emit immersionChanged(immersed);
        emit actionsChanged();
    }
}

SettingsForm* GamePage::openForm(const Settings& settings) {
    auto* form = new SettingsForm(entry_, services_, settings);
    if (!openDrawer(form)) {
        return nullptr;
    }
    form->setFocus();
    return form;
}

bool GamePage::openDrawer(QWidget* panel) {
    setImmersed(false);
    return side_->openDrawer(panel);
}

bool GamePage::mayLeave() {
    return side_->closeDrawer();
}

bool GamePage::event(QEvent* event) {
    // The clock stands still for as long as a dialog is up.
    if (event->type() == QEvent::WindowBlocked && controller_.isClockRunning()) {
        pausedForDialog_ = true;
        controller_.setPaused(true);
    } else if (event->type() == QEvent::WindowUnblocked && std::exchange(pausedForDialog_, false) &&
               isVisible()) {
        controller_.setPaused(false);
    }
    return Page::event(event);
}

void GamePage::showEvent(QShowEvent* event) {
    if (!controller_.session().clockOrigin()) {
        // A game whose clock has not started has nothing to hide.
        controller_.setPaused(false);
    }
    Page::showEvent(event);
}

void GamePage::hideEvent(QHideEvent* event) {
    // Another page, a minimised window and a closed one all come here.

    controller_.setPaused(true);
    if (!event->spontaneous()) {
        setImmersed(false);
    }
    Page::hideEvent(event);
}

} // namespace puzzlebox::ui
