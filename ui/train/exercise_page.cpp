#include "ui/train/exercise_page.h"

#include "ui/actions/commands.h"
#include "ui/play/help/key_table.h"
#include "ui/theme/icons.h"
#include "ui/train/task_card.h"
#include "ui/widgets/side_panel.h"

#include <QScrollArea>

namespace puzzlebox::ui {

ExercisePage::ExercisePage(const GameUi& entry, Services& services, GameController& controller)
    : BoardPage(entry, services, controller) {
    setObjectName("exercise");
    offerActions();

    side_ = new SidePanel(makeSideCards());
    QHBoxLayout* playing = makeRow({view_->board(), side_}, gap::medium);
    playing->setStretch(0, 1);
    body()->addWidget(makeTitleRow());
    body()->addLayout(playing, 1);
    setFocusProxy(view_->board());
    adoptView();

    connect(view_, &GameView::drawerRequested, side_, &SidePanel::openDrawer);
    connect(side_, &SidePanel::drawerClosed, this, qOverload<>(&QWidget::setFocus));

    connect(&controller, &GameController::judged, this, &Page::dismissRemark);
    connect(&controller, &Position::sessionChanged, side_, &SidePanel::closeDrawer);
    connect(&controller, &GameController::finished, side_, &SidePanel::closeDrawer);
    connect(&controller, &Position::changed, this, &ExercisePage::refresh);
    connect(&services.training, &Training::changed, this, &ExercisePage::refresh);
    // No clock matters here, so a pause after sleep need not wait for the player.
    connect(
        &controller, &GameController::pausedChanged, this,
        [this] { controller_.setPaused(!isVisible()); }, Qt::QueuedConnection);
    refresh();
}

void ExercisePage::offerActions() {
    const auto session = [this]() -> const Session& { return controller_.session(); };
    const auto running = [this] { return controller_.isRunning(); };
    const auto over = [=] { return session().isOver(); };
    offer(once({&command::nextExercise, [this] { goOn(); }, over}));
    for (CommandHandler& action : view_->commandHandlers()) {
        offer(std::move(action));
    }
    offer(once({&command::back, [this] {
                    if (side_->drawer() != nullptr) {
                        side_->closeDrawer();
                    } else {
                        emit trainRequested();
                    }
                }}));
    offer(once({&command::samePuzzle, [this] { tryAgain(); }}));

    offer({&command::giveUp, [this] { controller_.note(Event::Kind::GiveUp); }, running});
    offer({&command::review,
           [=, this] {
               // A drill's review is that of the game in which the mistake was made.
               const Record& record = session().record();
               emit replayRequested(!record.source.empty() && services_.store.load(record.source)
                                        ? record.source
                                        : record.id);
           },
           over});
}

QWidget* ExercisePage::makeTitleRow() {
    title_ = named(new Label({}, Label::Role::Title), "title");
    title_->setElided();
    skip_ = buttonFor(command::giveUp);
    goal_ = named(new Label({}, Label::Role::Chip), "threeStars");
    goal_->setElided();
    std::vector<QWidget*> row{title_, goal_, stretch};
    if (allowsUndo()) {
        row.push_back(buttonFor(command::undo, icon("undo")));
    }
    row.insert(row.end(), {buttonFor(command::hint), skip_, buttonFor(command::samePuzzle)});
    return makeHeader(backButton(), row);
}

QWidget* ExercisePage::makeSideCards() {
    next_ = buttonFor(command::nextExercise, Button::Role::Primary);
    Button* again = named(buttonFor(command::samePuzzle), "tryAgain");

    QVBoxLayout* buttons = makeColumn({next_}, gap::small);
    buttons->addLayout(makeRow({again, buttonFor(command::review)}));
    auto* task = new TaskCard(controller_, services_, asWidget(buttons));

    connect(task, &TaskCard::told, narrator_, &Narrator::tell);

    auto* keys = named(new Card(12), "basicKeys");
    keys->body()->addLayout(
        makeColumn({Label::paragraph(entry_.manual.pointer, Label::Role::Caption),
                    makeKeyTable(entry_.manual.basicKeys, services_.keys)},
                   4));
    QVBoxLayout* cards = makeColumn({task, hint_, new StarRuleCard(controller_), keys}, 12);
    QWidget* own = view_->sideCards();
    if (own != nullptr) {
        cards->addWidget(own);
    }
    cards->addStretch();
    QScrollArea* area = scrolled(asWidget(cards));

    // A newcomer needs the keys first, and everybody else the game's own cards.
    const auto arrange = [this, cards, keys] {
        const Level* level = levelIn(controller_);
        const bool tutorial = level != nullptr && isTutorial(entry_.game, *level);
        cards->removeWidget(keys);
        cards->insertWidget(tutorial ? 2 : cards->count() - 1, keys);
    };
    connect(&controller_, &Position::sessionChanged, keys, arrange);
    arrange();
    const auto toTop = [area] { area->ensureVisible(0, 0); };
    connect(task, &TaskCard::told, area, toTop);
    connect(hint_, &HintCard::advised, area, [this, area] {
        QTimer::singleShot(0, area, [this, area] { area->ensureWidgetVisible(hint_, 0, 0); });
    });
    return area;
}

const Level* ExercisePage::followingLevel() const {
    const std::vector<const Level*> levels = levelsOf(entry_.game);
    const auto found = std::ranges::find(levels, levelIn(controller_));
    return levels.end() - found > 1 ? found[1] : nullptr;
}

void ExercisePage::refresh() {
    const Level* level = levelIn(controller_);
    const Training& training = services_.training;
    if (level != nullptr) {
        title_->setMessage(
            Message::joined({Message(numberOf(entry_.game, *level)), level->title}, " "));
        goal_->setMessage(Message::joined({Message("★★★"), starWords(level->stars).back()}, " "));
        next_->setMessage(controller_.session().outcome() != Outcome::Won
                              ? PHRASE("train", "Try again")
                          : followingLevel() != nullptr ? PHRASE("train", "Next level")
                                                        : PHRASE("train", "Play a real game"));
    } else {
        title_->setMessage(Message::joined(
            {entry_.game.teacher()->drillTitle(),
             {PHRASE("train", "%1 of %2"), training.drillNumber(), training.drillCount()}}));
        next_->setMessage(training.hasNextDrill() ? PHRASE("train", "Next drill")
                                                  : PHRASE("train", "Done"));
    }
    skip_->setVisible(level == nullptr);
    goal_->setVisible(level != nullptr);
    findChild<Button*>("tryAgain")
        ->setVisible(level == nullptr || controller_.session().outcome() == Outcome::Won);
    emit actionsChanged();
}

void ExercisePage::goOn() {
    if (levelIn(controller_) == nullptr) {
        services_.training.hasNextDrill() ? services_.training.practiseNext()
                                          : emit trainRequested();
    } else if (controller_.session().outcome() != Outcome::Won) {
        tryAgain();
    } else if (const Level* following = followingLevel()) {
        services_.launcher.startLevel(entry_.game, *following);
    } else {
        emit gameRequested();
    }
}

void ExercisePage::tryAgain() {
    if (controller_.isWorthKeeping()) {
        controller_.note(Event::Kind::GiveUp);
    }
    if (const Level* level = levelIn(controller_)) {
        services_.launcher.startLevel(entry_.game, *level);
    } else {
        services_.training.practiseAgain();
    }
}

void ExercisePage::showEvent(QShowEvent* event) {
    controller_.setPaused(false);
    Page::showEvent(event);
}

void ExercisePage::hideEvent(QHideEvent* event) {
    controller_.setPaused(true);
    Page::hideEvent(event);
}

} // namespace puzzlebox::ui
