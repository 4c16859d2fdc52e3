#include "ui/games/maze/maze_view.h"

#include "core/games/maze/rules/wording.h"
#include "ui/games/maze/controls.h"
#include "ui/games/maze/maze_cards.h"
#include "ui/games/maze/narration.h"
#include "ui/games/maze/print_drawer.h"
#include "ui/widgets/dialogs.h"

namespace puzzlebox::ui::maze {

MazeView::MazeView(Services& services, Position& position, GameController* controller,
                   QObject* parent)
    : GameView(parent),
      services_(services),
      controller_(controller),
      model_(new MazeViewModel(position, controller, this)),
      camera_(new Camera(this)),
      board_(new MazeBoard(services, *model_, *camera_)) {
    connect(model_, &MazeViewModel::refused, this, [this](const Message& reason) {
        emit announced(reason);
        services_.sounds.play(Sound::Refused);
    });
    if (controller == nullptr) {
        return;
    }
    connect(model_, &MazeViewModel::lookedAt, this,
            [this](Cell cell) { emit narrated(squareWords(*model_, cell)); });
    connect(model_, &MazeViewModel::marked, this,
            [this](Cell cell) { emit narrated(squareWords(*model_, cell)); });
    connect(controller, &GameController::moved, this,
            [this] { services_.sounds.play(Sound::Step); });
    connect(controller, &GameController::noted, this, [this] {
        const std::vector<Event>& events = controller_->session().record().events;
        if (!events.empty() && events.back().kind == Event::Kind::Annotation) {
            services_.sounds.play(Sound::Mark);
        }
    });
}

QWidget* MazeView::sideCards() {
    QWidget* overview = makeOverviewCard(*model_, *camera_, *this, services_);
    if (controller_ == nullptr) {
        return overview;
    }
    return asWidget(
        makeColumn({hiddenWhenOver(makeStatusCard(*model_), *controller_), overview,
                    hiddenWhenOver(makeToolsCard(*model_, *this, services_), *controller_),
                    makeLegendCard(*model_)}));
}

QWidget* MazeView::headerTools() {
    if (controller_ == nullptr) {
        return nullptr;
    }
    // A maze that someone typed may have no solution, or many.
    auto* verdict = named(new Label({}, Label::Role::Chip), "solutions");
    const auto judge = [this, verdict] {
        const Solutions solutions = model_->answer().solutions;
        verdict->setMessage(solutionsWords(solutions));
        verdict->setTone(solutions == Solutions::Unique ? Tone::Accent
                         : solutions == Solutions::Many ? Tone::Warning
                                                        : Tone::Bad);
    };
    connect(model_, &MazeViewModel::mazeChanged, verdict, judge);
    judge();
    Button* print = bind(new Button(PHRASE("maze", "Print")), key::print, services_.keys);
    return asWidget(makeRow({verdict, print}));
}

Message MazeView::positionWords() const {
    return boardWords(*model_);
}

Message MazeView::moveWords(int from) const {
    return jumpWords(*model_, from);
}

std::vector<CommandHandler> MazeView::commandHandlers() {
    constexpr double zoomStep = 1.25;
    std::vector<CommandHandler> actions{
        {&key::zoomIn, [this] { camera_->zoomBy(zoomStep, board_->centreOf(model_->focus())); }},
        {&key::zoomOut, [this] { camera_->zoomBy(1 / zoomStep); }},
        {&key::fit, [this] { camera_->toggleFit(model_->atlas().centre(model_->focus())); }}};
    if (controller_ != nullptr) {
        addPlayActions(actions);
    }
    if (controller_ != nullptr && !controller_->isExercise()) {
        actions.push_back({&key::print, [this] {
                               emit drawerRequested(new PrintDrawer(*controller_, services_));
                           }});
    }
    return actions;
}

void MazeView::addPlayActions(std::vector<CommandHandler>& actions) {
    const auto add = [&](const Command* command, std::function<void()> run) {
        actions.push_back({command, std::move(run), [this] { return model_->isPlayable(); }});
    };
    constexpr std::array jumpKeys{&key::left, &key::right, &key::up, &key::down};
    constexpr std::array linkKeys{&key::linkLeft, &key::linkRight, &key::linkUp,
                                  &key::linkDown, &key::linkOut,   &key::linkIn};
    for (const Way side : sides) {
        add(jumpKeys[std::to_underlying(side)], [this, side] { model_->steer(side); });
    }
    for (const Way way : ways) {
        add(linkKeys[std::to_underlying(way)], [this, way] { model_->play(Move::link(way)); });
    }
    add(&key::act, [this] { model_->act(); });
    add(&key::retreat, [this] { model_->retreat(); });
    add(&key::jumpTool, [this] { model_->setTool(Tool::Jump); });
    add(&key::backTool, [this] { model_->setTool(Tool::Back); });
    add(&key::pencilTool, [this] { model_->setTool(Tool::Pencil); });
    actions.push_back({&key::join, [this] { model_->joinTrails(); },
                       [this] { return model_->isPlayable() && model_->meeting(); }});
    actions.push_back(
        {&key::eraseNotes,
         [this] {
             if (confirm(board_, PHRASE("maze", "Erase all pencil marks and the backward trail?"),
                         key::eraseNotes.label)) {
                 model_->eraseNotes();
             }
         },
         [this] { return model_->isPlayable() && model_->notes() != Notes{}; }});
}

} // namespace puzzlebox::ui::maze
