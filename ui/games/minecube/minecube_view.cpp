#include "ui/games/minecube/minecube_view.h"

#include "core/games/minecube/rules/setup.h"
#include "core/model/playthrough.h"
#include "ui/games/minecube/narration.h"
#include "ui/games/minecube/panel/analysis_card.h"
#include "ui/games/minecube/panel/inspector_card.h"
#include "ui/games/minecube/panel/status_card.h"

namespace puzzlebox::ui::minecube {

MinecubeView::MinecubeView(Services& services, Position& position, GameController* controller,
                           QObject* parent)
    : GameView(parent),
      services_(services),
      controller_(controller),
      scene_(position),
      analysis_(scene_, controller),
      pilot_(scene_, analysis_, controller),
      stage_(new MinecubeBoard(services, scene_, analysis_, pilot_, controller != nullptr)) {
    connect(&pilot_, &Pilot::announced, this, &GameView::announced);
    connect(&scene_, &Scene::cursorMoved, this,
            [this] { emit narrated(cellWords(scene_, scene_.cursor())); });
    connect(stage_, &MinecubeBoard::announced, this, &GameView::announced);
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
    QVBoxLayout* cards = makeColumn({status, new AnalysisCard(scene_, analysis_)});
    if (controller_ != nullptr) {
        radar_ = new RadarCard(scene_, pilot_);
        cards->addWidget(radar_);
        connect(stage_, &MinecubeBoard::resized, radar_,
                [this] { radar_->fitInto(stage_->height()); });
        cards->addWidget(new InspectorCard(scene_, pilot_));
        hiddenWhenOver(status, *controller_);
    }
    return asWidget(cards);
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

void MinecubeView::stepLayer(int step) {
    if (scene_.filter().slice && stage_->mode() != ViewMode::Layers) {
        scene_.setFilter(&Filter::layer, scene_.filter().layer + step);
    } else if (radar_ != nullptr) {
        radar_->stepLayer(step);
    }
}

std::vector<CommandHandler> MinecubeView::playActions() {
    const auto playing = [this] { return pilot_.isPlaying(); };
    const auto firstPerson = [this] {
        return stage_->mode() == ViewMode::FirstPerson && !controller_->isPaused();
    };
    // The arrows turn before they step, since the first action that is enabled takes a key.
    std::vector<CommandHandler> actions{
        {&key::faceLeft, [this] { stage_->viewport().turn(1); }, firstPerson},
        {&key::faceRight, [this] { stage_->viewport().turn(-1); }, firstPerson}};
    for (const Way way : ways) {
        // A key that is held a moment too long must not walk onto a mine.
        actions.push_back(
            once({&key::steps[static_cast<int>(way)], [this, way] { pilot_.step(way); }, playing}));
    }
    actions.insert(actions.end(),
                   {once({&key::mark, [this] { pilot_.mark(scene_.cursor()); }, playing}),
                    {&key::walk, [this] { pilot_.walkToCursor(); }, playing},
                    once({&key::pause, [this] { controller_->setPaused(!controller_->isPaused()); },
                          [this] { return !scene_.isOver(); }})});
    return actions;
}

Message MinecubeView::positionWords() const {
    return sceneWords(scene_, pilot_);
}

Message MinecubeView::moveWords(int from) const {
    return stepWords(scene_, from);
}

void MinecubeView::illustrate() {
    stage_->illustrate();
    // So that each new number lights up the cells that it counts.
    connect(&scene_, &Scene::playerMoved, this,
            [this] { scene_.setCursor(scene_.sight().player()); });
}

std::vector<CommandHandler> MinecubeView::commandHandlers() {
    const auto shown = [this] { return controller_ == nullptr || !controller_->isPaused(); };
    const auto spatial = [this, shown] { return shown() && stage_->mode() != ViewMode::Layers; };
    std::vector<CommandHandler> actions =
        controller_ != nullptr ? playActions() : std::vector<CommandHandler>();
    for (const Way way : ways) {
        actions.push_back({&key::cursorSteps[static_cast<int>(way)],
                           [this, way] { pilot_.moveCursor(pilot_.directionOf(way)); }, shown});
    }
    actions.insert(
        actions.end(),
        {{&key::cursorHome, [this] { scene_.setCursor(scene_.sight().player()); }, shown},
         once({&key::analysis, [this] { analysis_.setOn(!analysis_.isOn()); },
               [this, shown] { return shown() && analysis_.isAllowed(); }}),
         {&key::focusClue, [this] { scene_.toggleFocus(scene_.cursor()); },
          [this] { return pilot_.canFocusCursor(); }},
         {&key::view, [this] { stage_->nextMode(); }, shown},
         {&key::slice, [this] { stage_->nextSlice(); }, spatial},
         {&key::lowerLayer, [this] { stepLayer(-1); }, shown},
         {&key::higherLayer, [this] { stepLayer(1); }, shown},
         {&key::radius, [this] { stage_->nextRadius(); }, spatial},
         {&key::turnLeft, [this] { stage_->viewport().turn(1); }, spatial},
         {&key::turnRight, [this] { stage_->viewport().turn(-1); }, spatial},
         {&key::zoomIn, [this] { stage_->viewport().zoomBy(1.2); }, spatial},
         {&key::zoomOut, [this] { stage_->viewport().zoomBy(1 / 1.2); }, spatial},
         once({&key::followCamera, [this] { toggleRelativeKeys(); }, spatial}),
         once({&key::centre,
               [this] { stage_->viewport().setFollowsPlayer(!stage_->viewport().followsPlayer()); },
               spatial}),
         once({&key::exploredOnly,
               [this] { scene_.setFilter(&Filter::exploredOnly, !scene_.filter().exploredOnly); },
               spatial}),
         {&key::wholeCube, [this] { stage_->showWholeCube(); }, spatial},
         {&key::legend, [this] { stage_->showLegend(); }, shown}});
    return actions;
}

} // namespace puzzlebox::ui::minecube
