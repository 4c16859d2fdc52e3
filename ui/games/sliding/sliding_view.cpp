#include "ui/games/sliding/sliding_view.h"

#include "core/games/sliding/rules/practice.h"
#include "core/games/sliding/rules/rules.h"
#include "core/model/playthrough.h"
#include "ui/actions/commands.h"
#include "ui/games/sliding/appearance_drawer.h"
#include "ui/games/sliding/narration.h"
#include "ui/games/sliding/solve_cards.h"
#include "ui/results/figures.h"

#include <QCheckBox>

namespace puzzlebox::ui::sliding {

using puzzlebox::sliding::Sliding;

SlidingView::SlidingView(Services& services, Position& position, GameController* controller,
                         QObject* parent)
    : GameView(parent),
      services_(services),
      position_(position),
      controller_(controller),
      board_(new SlidingBoard(services, position, controller != nullptr)) {
    if (controller != nullptr) {
        connect(board_, &SlidingBoard::slid, this, &SlidingView::play);
        connect(controller, &GameController::moved, this,
                [this] { services_.sounds.play(Sound::Slide); });
    }
}

QWidget* SlidingView::sideCards() {
    if (controller_ == nullptr || controller_->isExercise()) {
        return nullptr;
    }
    return asWidget(
        makeColumn({makePracticeCard(), hiddenWhenOver(new TimerCard(*controller_), *controller_),
                    new AveragesCard(*controller_, services_), makeOptions()}));
}

QWidget* SlidingView::makePracticeCard() {
    auto* name = Label::paragraph({}, Label::Role::Strong);
    auto* leave =
        named(new Button(PHRASE("sliding", "Full solves"), Button::Role::Link), "fullSolves");
    auto* card = named(new Card(12), "practice");
    card->body()->addLayout(makeRow({name, leave}));
    card->hide();
    connect(leave, &Button::clicked, this,
            [this] { restart(puzzlebox::sliding::withPractice(scrambleSettings(), {})); });
    const auto present = [this, name, card] {
        const auto& phase = Playthrough<Sliding>::of(controller_->session()).puzzle().practice;
        name->setMessage(phase ? Message(PHRASE("sliding", "Practising %1"), phase->fullName())
                               : Message());
        card->setVisible(phase.has_value());
    };
    connect(controller_, &Position::sessionChanged, card, present);
    // Once it has a parent, or it would be a window.
    QTimer::singleShot(0, card, present);
    return card;
}

QWidget* SlidingView::makeOptions() {
    Preferences& preferences = services_.preferences;
    Selector* input =
        makeSelector(labelsOf(Sliding::info().inputModes), preferences, inputPreference);
    QCheckBox* blind = named(makeCheckBox(PHRASE("sliding", "Blind"), false), "blind");

    const auto showBlind = [this, blind] {
        blind->setChecked(controller_->session().settings().isOn("blind"));
    };
    connect(controller_, &Position::sessionChanged, blind, showBlind);
    connect(blind, &QCheckBox::clicked, this, [this, showBlind] {
        toggleBlind();
        showBlind();
    });
    showBlind();

    auto* look = named(new Button(key::appearance.label), "personalise");
    connect(look, &Button::clicked, this, &SlidingView::personalise);

    auto* card = new Card;
    card->body()->addLayout(makeRow({new Label(PHRASE("sliding", "Input")), stretch, input}));
    card->body()->addLayout(makeColumn(
        {blind,
         makeCheckBox(PHRASE("sliding", "Arrows move the blank"), preferences, keysMoveBlank),
         makeCheckBox(key::cursor.label, preferences, largeCursor)},
        2));
    card->body()->addWidget(look);
    return card;
}

Message SlidingView::positionWords() const {
    return board_->hidesTiles() ? PHRASE("sliding", "The tiles are hidden.")
                                : boardWords(board_->tiles());
}

Message SlidingView::moveWords(int from) const {
    return board_->hidesTiles()
               ? PHRASE("sliding", "Moved")
               : slideWords(Playthrough<Sliding>::of(position_.session()).state(from).board,
                            board_->tiles());
}

std::vector<CommandHandler> SlidingView::commandHandlers() {
    if (controller_ == nullptr) {
        return {};
    }
    const auto pressing = [this](const Command& command, Slide direction) {
        return CommandHandler{&command, [this, direction] { press(direction); },
                              [this] { return controller_->isRunning(); }};
    };
    std::vector<CommandHandler> actions{
        pressing(key::up, Slide::Up),
        pressing(key::down, Slide::Down),
        pressing(key::left, Slide::Left),
        pressing(key::right, Slide::Right),
        {&key::input, [this] { nextInput(); }},
        {&key::cursor, [this] { services_.preferences.toggle(largeCursor); }}};
    if (!controller_->isExercise()) {
        actions.insert(actions.end(),
                       {once({&key::scramble, [this] { scramble(); },
                              [this] { return !controller_->isPaused(); }}),
                        {&key::smaller, [this] { resizeBy(-1); }},
                        {&key::larger, [this] { resizeBy(1); }},
                        once({&key::blind, [this] { toggleBlind(); }}),
                        {&key::previousGroup, [this] { stepGroup(-1); }},
                        {&key::nextGroup, [this] { stepGroup(1); }},
                        {&key::scores, [this] { emit commandRequested(command::history); }},
                        once({&key::immerse, [this] { emit immersionToggled(); }}),
                        {&key::appearance, [this] { personalise(); }}});
    }
    return actions;
}

void SlidingView::play(const std::vector<Slide>& run, InputMode input) {
    controller_->play(moveTexts<Sliding>(run), inputNames[input]);
}

void SlidingView::scramble() {
    const Message newKey(services_.keys.keyText(command::newPuzzle));
    if (controller_->isOnDaily()) {
        // Habit must not cost the day's attempt.
        emit announced(
            {PHRASE("sliding", "This is a daily puzzle. %1 leaves it for a new scramble."),
             newKey});
    } else if (controller_->session().record().origin == Origin::Retry) {
        emit commandRequested(command::samePuzzle);
        emit announced({PHRASE("sliding", "The same scramble again. %1 gives a new one."), newKey});
    } else {
        emit commandRequested(command::newPuzzle);
    }
}

void SlidingView::press(Slide direction) {
    const Slide slide = services_.preferences.get(keysMoveBlank) ? opposite(direction) : direction;
    play({slide}, InputMode::Keyboard);
}

/// Those of the scramble itself, which leave out a daily's weekday.
Settings SlidingView::scrambleSettings() const {
    return Sliding::settingsOf(Playthrough<Sliding>::of(controller_->session()).puzzle());
}

void SlidingView::resizeBy(int step) {
    Settings settings = puzzlebox::sliding::withPractice(scrambleSettings(), {});
    const Settings::Value size = settings.value("size");
    settings.set("size", {size[0] + step, size[1] + step});
    if (settings.value("size") != size) {
        restart(settings);
    }
}

void SlidingView::toggleBlind() {
    Settings settings = scrambleSettings();
    settings.set("blind", {settings.isOn("blind") ? 0 : 1});
    restart(settings);
}

void SlidingView::restart(const Settings& settings) {

    if (controller_->isRunning() && controller_->session().hasMoves() &&
        !controller_->isOnDaily() && !givingUp_.confirms()) {
        emit announced(PHRASE("sliding", "A solve is running. Do that again to give it up."));
        return;
    }
    givingUp_ = {};
    services_.launcher.startNew(controller_->game(), settings);
}

void SlidingView::stepGroup(int step) {
    const int count = Sliding::info().groupCount;
    const Game& game = controller_->game();
    const int group = (services_.launcher.group(game) - 1 + step + count) % count + 1;
    services_.launcher.setGroup(game, group);
    emit announced(services_.store.groupName(game, group));
}

void SlidingView::nextInput() {
    const std::vector<Choice>& modes = Sliding::info().inputModes;
    const std::size_t next =
        (static_cast<std::size_t>(services_.preferences.get(inputPreference)) + 1) % modes.size();
    services_.preferences.set(inputPreference, InputMode(next));
    emit announced(modes[next].label);
}

void SlidingView::personalise() {
    auto* drawer = new AppearanceDrawer(services_.preferences);
    connect(drawer, &AppearanceDrawer::previewed, board_, &SlidingBoard::setAppearance);
    emit drawerRequested(drawer);
}

} // namespace puzzlebox::ui::sliding
