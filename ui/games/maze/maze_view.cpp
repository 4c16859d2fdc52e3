#include "ui/games/maze/maze_view.h"

#include "core/games/maze/rules/wording.h"
#include "ui/games/maze/controls.h"
#include "ui/games/maze/maze_cards.h"
#include "ui/games/maze/narration.h"
#include "ui/games/maze/print_drawer.h"
#include "ui/kit/dialogs.h"

namespace puzzlebox::ui::maze {

MazeView::MazeView(Services& services, Position& position, GameController* controller,
                   QObject* parent)
    : GameView(parent),
      services_(services),
      controller_(controller),
      desk_(new Desk(position, controller, this)),
      camera_(new Camera(this)),
      board_(new MazeBoard(services, *desk_, *camera_)) {
    connect(desk_, &Desk::refused, this, [this](const Message& reason) {
        emit announced(reason);
        services_.sounds.play(Sound::Refused);
    });
    if (controller == nullptr) {
        return;
    }
    connect(desk_, &Desk::lookedAt, this,
            [this](Cell cell) { emit narrated(squareWords(*desk_, cell)); });
    connect(desk_, &Desk::marked, this,
            [this](Cell cell) { emit narrated(squareWords(*desk_, cell)); });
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
    QWidget* overview = makeOverviewCard(*desk_, *camera_, *this, services_);
    if (controller_ == nullptr) {
        return overview;
    }
    return asWidget(
        makeColumn({hiddenWhenOver(makeStatusCard(*desk_), *controller_), overview,
                    hiddenWhenOver(makeToolsCard(*desk_, *this, services_), *controller_),
                    makeLegendCard(*desk_)}));
}

QWidget* MazeView::headerTools() {
    if (controller_ == nullptr) {
        return nullptr;
    }
    // A maze that someone typed may have no solution, or many.
    auto* verdict = named(new Label({}, Label::Role::Chip), "solutions");
    const auto judge = [this, verdict] {
        const Solutions solutions = desk_->answer().solutions;
        verdict->setMessage(solutionsWords(solutions));
        verdict->setTone(solutions == Solutions::Unique ? Tone::Accent
                         : solutions == Solutions::Many ? Tone::Warning
                                                        : Tone::Bad);
    };
    connect(desk_, &Desk::mazeChanged, verdict, judge);
    judge();
    Button* print = bind(new Button(PHRASE("maze", "Print")), key::print, services_.keys);
    return asWidget(makeRow({verdict, print}));
}

Message MazeView::positionWords() const {
    return deskWords(*desk_);
}

Message MazeView::moveWords(int from) const {
    return jumpWords(*desk_, from);
}

void MazeView::illustrate() {
    desk_->illustrate();
}

std::vector<Action> MazeView::gameActions() {
    constexpr double zoomStep = 1.25;
    std::vector<Action> actions{
        {&key::zoomIn, [this] { camera_->zoomBy(zoomStep, board_->centreOf(desk_->focus())); }},
        {&key::zoomOut, [this] { camera_->zoomBy(1 / zoomStep); }},
        {&key::fit,
         [this] { camera_->toggleFit(Atlas(desk_->maze().shape()).centre(desk_->focus())); }}};
    if (controller_ != nullptr) {
        addPlayActions(actions);
        actions.push_back({&key::print, [this] {
                               emit drawerRequested(new PrintDrawer(*controller_, services_));
                           }});
    }
    return actions;
}

void MazeView::addPlayActions(std::vector<Action>& actions) {
    const auto add = [&](const Command* command, std::function<void()> run) {
        actions.push_back({command, std::move(run), [this] { return desk_->isPlayable(); }});
    };
    constexpr std::array jumpKeys{&key::left, &key::right, &key::up, &key::down};
    constexpr std::array linkKeys{&key::linkLeft, &key::linkRight, &key::linkUp,
                                  &key::linkDown, &key::linkOut,   &key::linkIn};
    for (const Way side : sides) {
        add(jumpKeys[std::to_underlying(side)], [this, side] { desk_->steer(side); });
    }
    for (const Way way : ways) {
        add(linkKeys[std::to_underlying(way)], [this, way] { desk_->play(Move::link(way)); });
    }
    add(&key::act, [this] { desk_->act(); });
    add(&key::retreat, [this] { desk_->retreat(); });
    add(&key::jumpTool, [this] { desk_->setTool(Tool::Jump); });
    add(&key::backTool, [this] { desk_->setTool(Tool::Back); });
    add(&key::pencilTool, [this] { desk_->setTool(Tool::Pencil); });
    actions.push_back({&key::join, [this] { desk_->joinTrails(); },
                       [this] { return desk_->isPlayable() && desk_->meeting(); }});
    actions.push_back(
        {&key::eraseNotes,
         [this] {
             if (confirm(board_, PHRASE("maze", "Erase all pencil marks and the backward trail?"),
                         key::eraseNotes.label)) {
                 desk_->eraseNotes();
             }
         },
         [this] { return desk_->isPlayable() && desk_->notes() != Notes{}; }});
}

} // namespace puzzlebox::ui::maze
