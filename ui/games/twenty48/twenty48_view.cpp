#include "ui/games/twenty48/twenty48_view.h"

#include "core/games/twenty48/coach/coach.h"
#include "ui/actions/commands.h"
#include "ui/games/twenty48/autoplayer.h"
#include "ui/games/twenty48/controls.h"
#include "ui/games/twenty48/narration.h"
#include "ui/games/twenty48/score_card.h"
#include "ui/games/twenty48/win_card.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/speech.h"

namespace puzzlebox::ui::twenty48 {

Twenty48View::Twenty48View(Services& services, Position& position, GameController* controller,
                           QObject* parent)
    : GameView(parent),
      services_(services),
      position_(position),
      controller_(controller),
      board_(new TileBoard(services, position)) {
    // Autoplay and the values run on the window's thread, which must not be the one to load the
    // weights.
    loading_.start(
        [puzzle = gameOf(position).puzzle()](Budget&, const auto&) {
            engineFor(puzzle);
            return true;
        },
        [](bool) {});
    if (controller == nullptr) {
        return;
    }
    autoplayer_ = new Autoplayer(*controller, services.preferences, this);
    connect(board_, &TileBoard::swiped, this, &Twenty48View::play);
    // Before the win card's own connection, so that the sound of a win replaces this one.
    connect(controller, &GameController::moved, this, [this] {
        if (!autoplayer_->isPlaying()) {
            services_.sounds.play(Sound::Slide);
        }
    });
}

QWidget* Twenty48View::sideCards() {
    if (controller_ == nullptr) {
        return makeReplayCard();
    }
    if (controller_->isExercise()) {
        return nullptr;
    }
    win_ = new WinCard(*controller_, services_);
    connect(win_, &WinCard::newGameRequested, this,
            [this] { emit commandRequested(command::newPuzzle); });
    auto* scores = new ScoreCard(position_, services_.store);
    connect(scores, &ScoreCard::finishRequested, this,
            [this] { emit commandRequested(command::giveUp); });
    return asWidget(makeColumn(
        {win_, hiddenWhenOver(scores, position_), hiddenWhenOver(makeAutoplayCard(), position_)}));
}

QWidget* Twenty48View::makeAutoplayCard() {
    auto* toggle = named(new Button(Message()), "autoplay");
    auto* card = new Card;
    card->body()->setSpacing(gap::small);
    card->body()->addWidget(new Label(PHRASE("2048", "Autoplay"), Label::Role::Strong));
    card->body()->addWidget(Label::paragraph(
        PHRASE("2048",
               "The engine plays until you make a move yourself. The game then sets no best."),
        Label::Role::Caption));
    card->body()->addLayout(
        makeRow({toggle, spokenAs(PHRASE("replay", "Speed"),
                                  makeSelector(Autoplayer::speedLabels(), services_.preferences,
                                               speedPreference))}));

    const auto showState = [this, toggle] {
        const bool playing = autoplayer_->isPlaying();
        toggle->setMessage(playing ? PHRASE("2048", "Take over") : PHRASE("2048", "Start"));
        toggle->setRole(playing ? Button::Role::Primary : Button::Role::Plain);
    };
    connect(toggle, &Button::clicked, this,
            [this] { autoplayer_->setPlaying(!autoplayer_->isPlaying()); });
    connect(autoplayer_, &Autoplayer::playingChanged, toggle, showState);

    showState();
    return card;
}

QWidget* Twenty48View::makeReplayCard() {
    auto* score = named(new Label({}, Label::Role::Strong), "replayScore");
    auto* values =
        bind(new Button(command::hint.label, Button::Role::Link), command::hint, services_.keys);
    const auto showScore = [this, score] {
        score->setMessage(
            {PHRASE("2048", "Score %1"), gameOf(position_).state(position_.frame()).score});
    };
    connect(&position_, &Position::changed, score, showScore);

    showScore();
    auto* card = new Card(gap::small);
    card->body()->setContentsMargins(gap::medium, gap::small, gap::small, gap::small);
    card->body()->addLayout(makeRow({score, stretch, values}));
    return card;
}

Message Twenty48View::positionWords() const {
    return stateWords(gameOf(position_).state(position_.frame()));
}

Message Twenty48View::moveWords(int from) const {
    return slideWords(gameOf(position_).state(from), gameOf(position_).state(position_.frame()));
}

std::vector<CommandHandler> Twenty48View::commandHandlers() {
    if (controller_ == nullptr) {
        return {{&command::hint, [this] { showValues(); }}};
    }
    const auto running = [this] { return controller_->isRunning(); };
    const auto sliding = [&](const Command& command, Direction direction) {
        return CommandHandler{&command, [this, direction] { play(direction); }, running};
    };
    std::vector<CommandHandler> actions{
        sliding(key::up, Direction::Up), sliding(key::down, Direction::Down),
        sliding(key::left, Direction::Left), sliding(key::right, Direction::Right)};
    if (!controller_->isExercise()) {
        actions.insert(
            actions.end(),
            {once({&key::autoplay, [this] { toggleAutoplayByKey(); }, running}),
             {&key::slower, [this] { stepSpeed(-1); }},
             {&key::faster, [this] { stepSpeed(1); }},
             {&key::keepPlaying, [this] { win_->hide(); }, [this] { return !win_->isHidden(); }}});
    }
    return actions;
}

void Twenty48View::play(Direction direction) {
    controller_->play({moveText<Twenty48>(direction)});
}

void Twenty48View::toggleAutoplayByKey() {
    // The key is easily hit by accident.
    if (!mayCount(controller_->session().summary()) ||
        confirm(board_, PHRASE("2048", "Let the engine play? This game then sets no best."),
                PHRASE("2048", "Autoplay"))) {
        autoplayer_->setPlaying(!autoplayer_->isPlaying());
    }
}

void Twenty48View::stepSpeed(int step) {
    const int speed = std::to_underlying(services_.preferences.get(speedPreference)) + step;
    services_.preferences.set(speedPreference,
                              std::clamp(Speed(speed), Speed::Slow, Speed::Fastest));
}

void Twenty48View::showValues() {
    const Playthrough<Twenty48>& game = gameOf(position_);
    if (const auto best =
            engineFor(game.puzzle()).evaluate(game.state(position_.frame()).board).best()) {
        position_.setHighlight({.target = std::to_underlying(*best)});
    } else {
        emit announced(PHRASE("2048", "No move is left."));
    }
}

} // namespace puzzlebox::ui::twenty48
