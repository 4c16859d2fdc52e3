#include "ui/games/minecube/minecube_view.h"

#include "core/games/minecube/rules/setup.h"
#include "core/model/playthrough.h"
#include "ui/games/minecube/narration.h"
#include "ui/games/minecube/panel/analysis_card.h"
#include "ui/games/minecube/panel/inspector_card.h"
#include "ui/games/minecube/panel/numbers_card.h"
#include "ui/games/minecube/panel/status_card.h"
#include "ui/games/minecube/panel/tools_card.h"
#include "ui/games/minecube/panel/whole_cube.h"

namespace puzzlebox::ui::minecube {

MinecubeView::MinecubeView(Services& services, Position& position, GameController* controller,
                           QObject* parent)
    : GameView(parent),
      services_(services),
      controller_(controller),
      scene_(position),
      analysis_(scene_, controller),
      input_(scene_, analysis_, controller),
      board_(new MinecubeBoard(services, scene_, input_, controller != nullptr)) {
    connect(&input_, &PlayerInput::announced, this, &GameView::announced);
    connect(&scene_, &Scene::cursorMoved, this,
            [this] { emit narrated(cellWords(scene_, scene_.cursor())); });
    connect(board_, &MinecubeBoard::announced, this, &GameView::announced);
    if (controller != nullptr) {
        connect(controller, &GameController::moved, this, &MinecubeView::soundMove);
    }
}

void MinecubeView::soundMove() {
    const auto& play = Playthrough<Minecube>::of(controller_->session());
    const State& before = play.state(play.lastFrame() - 1);
    const bool hit = play.state().minesHit > before.minesHit;
    services_.sounds.play(hit                                 ? Sound::Explosion
                          : play.state().steps > before.steps ? Sound::Step
                                                              : Sound::Mark);
    if (hit && !play.isOver()) {
        emit announced(
            {COUNTED_PHRASE("minecube", "A mine! Lives left: %n"), scene_.sight().livesLeft()});
    }
}

QWidget* MinecubeView::sideCards() {
    auto* status = new StatusCard(scene_);
    auto* numbers = new NumbersCard(scene_);
    QWidget* tools = makeToolsCard(input_, analysis_, services_.preferences);
    QVBoxLayout* cards =
        makeColumn({status, new AnalysisCard(scene_, analysis_), numbers, tools}, 12);
    QWidget* column = asWidget(cards);
    if (controller_ == nullptr) {
        return column;
    }
    radar_ = new RadarCard(scene_, input_);
    auto* inspector = new InspectorCard(scene_, input_);
    QWidget* cube = makeWholeCubeCard(scene_);
    cards->insertWidget(2, radar_);
    cards->insertWidget(3, inspector);
    cards->addWidget(cube);
    const auto followMode = [this, inspector, cube] {
        radar_->setVisible(board_->hasCamera());
        inspector->setVisible(board_->hasCamera());
        cube->setVisible(!board_->hasCamera());
    };
    connect(board_, &MinecubeBoard::modeChanged, cube, followMode);
    followMode();
    connect(board_, &MinecubeBoard::resized, radar_, [this] { radar_->fitInto(board_->height()); });
    for (QWidget* card : std::initializer_list<QWidget*>{status, numbers, tools}) {
        hiddenWhenOver(card, *controller_);
    }
    return column;
}

QWidget* MinecubeView::headerTools() {
    auto* kind = named(new Label({}, Label::Role::Chip), "mapKind");
    const auto showKind = [this, kind] {
        const bool fair = mapKindOf(scene_.position().session().settings()) == MapKind::Fair;
        kind->setMessage(fair ? PHRASE("minecube", "No guessing")
                              : PHRASE("minecube", "May need a guess"));
    };
    connect(&scene_, &Scene::restarted, kind, showKind);
    showKind();
    return kind;
}

void MinecubeView::toggleRelativeKeys() {
    services_.preferences.toggle(relativeKeys);
    emit announced(services_.preferences.get(relativeKeys)
                       ? key::followCamera.label
                       : PHRASE("minecube", "Keys follow the cube's axes"));
}

void MinecubeView::chooseNextMark() {
    constexpr auto& marks = PlayerInput::marks;
    input_.chooseMark(
        marks[(std::ranges::find(marks, input_.chosenMark()) - marks.begin() + 1) % marks.size()]);
}

void MinecubeView::stepLayer(int step) {
    if (!board_->hasCamera()) {
        scene_.showFloor(scene_.shownFloor() + step);
    } else if (scene_.filter().slice) {
        scene_.setFilter(&Filter::layer, scene_.filter().layer + step);
    } else if (radar_ != nullptr) {
        radar_->stepLayer(step);
    }
}

std::vector<CommandHandler> MinecubeView::playActions() {
    const auto playing = [this] { return input_.isPlaying(); };
    const auto firstPerson = [this] {
        return board_->mode() == ViewMode::FirstPerson && !controller_->isPaused();
    };
    // The arrows turn before they step, since the first action that is enabled takes a key.
    std::vector<CommandHandler> actions{
        {&key::faceLeft, [this] { board_->viewport().turn(1); }, firstPerson},
        {&key::faceRight, [this] { board_->viewport().turn(-1); }, firstPerson}};
    for (const Way way : ways) {
        // A key that is held a moment too long must not walk onto a mine.
        actions.push_back(
            once({&key::steps[static_cast<int>(way)], [this, way] { input_.step(way); }, playing}));
    }
    actions.insert(actions.end(),
                   {once({&key::mark, [this] { input_.mark(scene_.cursor()); }, playing}),
                    once({&key::nextMark, [this] { chooseNextMark(); }, playing}),
                    {&key::walk, [this] { input_.walkToCursor(); }, playing},
                    once({&key::pause, [this] { controller_->setPaused(!controller_->isPaused()); },
                          [this] { return !scene_.isOver() && !controller_->isExercise(); }})});
    return actions;
}

Message MinecubeView::positionWords() const {
    return sceneWords(scene_, input_);
}

Message MinecubeView::moveWords(int from) const {
    return stepWords(scene_, from);
}

std::vector<CommandHandler> MinecubeView::commandHandlers() {
    const auto shown = [this] { return controller_ == nullptr || !controller_->isPaused(); };
    const auto spatial = [this, shown] { return shown() && board_->hasCamera(); };
    std::vector<CommandHandler> actions =
        controller_ != nullptr ? playActions() : std::vector<CommandHandler>();
    for (const Way way : ways) {
        actions.push_back({&key::cursorSteps[static_cast<int>(way)],
                           [this, way] { input_.moveCursor(input_.directionOf(way)); }, shown});
    }
    actions.insert(
        actions.end(),
        {{&key::cursorHome, [this] { scene_.setCursor(scene_.sight().player()); }, shown},
         once({&key::analysis, [this] { analysis_.setOn(!analysis_.isOn()); },
               [this, shown] { return shown() && analysis_.isAllowed(); }}),
         {&key::focusClue, [this] { input_.pin(scene_.cursor()); }, shown},
         {&key::view, [this] { board_->nextMode(); }, shown},
         {&key::slice, [this] { board_->nextSlice(); }, spatial},
         {&key::lowerLayer, [this] { stepLayer(-1); }, shown},
         {&key::higherLayer, [this] { stepLayer(1); }, shown},
         {&key::radius, [this] { board_->nextRadius(); }, spatial},
         {&key::turnLeft, [this] { board_->viewport().turn(1); }, spatial},
         {&key::turnRight, [this] { board_->viewport().turn(-1); }, spatial},
         {&key::zoomIn, [this] { board_->viewport().zoomBy(1.2); }, spatial},
         {&key::zoomOut, [this] { board_->viewport().zoomBy(1 / 1.2); }, spatial},
         once({&key::followCamera, [this] { toggleRelativeKeys(); }, spatial}),
         once({&key::centre,
               [this] { board_->viewport().setFollowsPlayer(!board_->viewport().followsPlayer()); },
               spatial}),
         once({&key::exploredOnly,
               [this] { scene_.setFilter(&Filter::exploredOnly, !scene_.filter().exploredOnly); },
               spatial}),
         {&key::wholeCube, [this] { board_->showWholeCube(); }, spatial},
         {&key::legend, [this] { board_->showLegend(); }, shown}});
    return actions;
}

} // namespace puzzlebox::ui::minecube
