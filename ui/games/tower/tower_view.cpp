#include "ui/games/tower/tower_view.h"

#include "ui/actions/commands.h"
#include "ui/games/tower/board/floor_list.h"
#include "ui/games/tower/board/narration.h"
#include "ui/games/tower/controls.h"
#include "ui/games/tower/editor/editor_board.h"
#include "ui/games/tower/editor/editor_drawer.h"
#include "ui/games/tower/maker/kept_params.h"
#include "ui/games/tower/maker/maker.h"
#include "ui/games/tower/maker/workbench.h"
#include "ui/games/tower/panels/floor_monsters.h"
#include "ui/games/tower/panels/manual.h"
#include "ui/games/tower/panels/side_cards.h"
#include "ui/games/tower/panels/targets.h"

#include <QAbstractItemView>
#include <QStackedWidget>

namespace puzzlebox::ui::tower {
namespace {

QVBoxLayout* makeClock(const GameController& controller) {
    auto* clock = named(new Label({}, Label::Role::Heading), "clock");
    clock->setAlignment(Qt::AlignCenter);
    const auto showTime = [&controller, clock] {
        clock->setMessage(Message(clockTime(controller.clock())));
    };
    QObject::connect(&controller, &Position::clockChanged, clock, showTime);
    showTime();
    auto* caption = new Label(timeMetric.label, Label::Role::Caption);
    caption->setAlignment(Qt::AlignCenter);
    return makeColumn({caption, clock}, 0);
}

} // namespace

TowerView::TowerView(Services& services, Position& position, GameController* controller,
                     QObject* parent)
    : GameView(parent),
      services_(services),
      controller_(controller),
      scene_(new Scene(position, this)),
      column_(makeFloorColumn()),
      board_(new TowerBoard(services, *scene_, column_, controller != nullptr)),
      stack_(new QStackedWidget) {
    stack_->addWidget(board_);
    stack_->setFocusProxy(board_);
    if (controller != nullptr) {
        controls_ = new HeroControls(*controller, services, *scene_, *board_, this);
        connect(controls_, &HeroControls::announced, this, &GameView::announced);
        if (!controller->isExercise()) {
            targets_ = new Targets(*scene_, services, this);
            connect(board_, &TowerBoard::shown, targets_, &Targets::refresh);
        }
    }
}

QWidget* TowerView::board() {
    return stack_;
}

Button* TowerView::buttonFor(const Command& command, const Message& label, Button::Role role) {
    return bind(new Button(label, role), command, services_.keys);
}

QWidget* TowerView::makeFloorColumn() {
    auto* floors = new FloorList;
    const auto showFloors = [this, floors] {
        floors->present(scene_->tower(), scene_->state(), scene_->inReach(), scene_->shownFloor());
    };
    connect(scene_, &Scene::changed, floors, showFloors);
    connect(floors, &FloorList::chosen, scene_, &Scene::lookAt);
    connect(floors, &FloorList::pointedAt, scene_, &Scene::lookAt);
    showFloors();
    QVBoxLayout* column = makeColumn({floors}, gap::small);
    column->setStretchFactor(floors, 1);
    if (controller_ != nullptr) {
        column->insertLayout(
            0, controller_->isExercise()
                   ? makeColumn({makeHpFigure(*scene_), new BagView(*scene_, nullptr, 3)}, 0)
                   : makeClock(*controller_));
        column->addWidget(
            Label::paragraph(PHRASE("tower", "Point at a floor to see it."), Label::Role::Caption));
        QWidget* buttons =
            asWidget(makeColumn({buttonFor(key::teleport, PHRASE("tower", "Teleport")),
                                 buttonFor(key::bookmark, PHRASE("tower", "Bookmark"))},
                                gap::small));
        connect(controller_, &Position::changed, buttons,
                [this, buttons] { buttons->setEnabled(!controller_->session().isOver()); });
        column->addWidget(buttons);
        if (controller_->isExercise()) {
            buttons->findChild<Button*>(key::bookmark.id)->hide();
        }
        connect(floors, &FloorList::teleportRequested, this,
                [this] { emit commandRequested(key::teleport); });
    } else {
        column->insertWidget(0, makeHpFigure(*scene_));
    }
    QWidget* widget = asWidget(column);
    widget->setFixedWidth(160);
    return widget;
}

QWidget* TowerView::sideCards() {
    auto* status = new StatusCard(*scene_, controls_);
    if (controller_ == nullptr) {
        return status;
    }
    monsters_ = new FloorMonsters(*scene_, this);
    auto* list =
        named(new ListView(monsters_, PHRASE("tower", "Monsters on this floor"), 1000), "monsters");
    list->setIconSize({36, 36});
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setEmptyText(PHRASE("tower", "No monsters are left on this floor."));
    connect(list, &ListView::chosen, this,
            [this](const QModelIndex& index) { openManual(monsters_->at(index)); });
    auto* manual = new Card(10);
    manual->body()->setSpacing(0);
    manual->body()->addLayout(
        makeRow({new Label(key::manual.label, Label::Role::Caption), stretch,
                 buttonFor(key::manual, PHRASE("tower", "Details"), Button::Role::Link)}));
    manual->body()->addWidget(list);
    QWidget* deadEnd = makeDeadEndNotice(
        *scene_,
        named(buttonFor(command::undo, PHRASE("tower", "Go back one decision"),
                        Button::Role::Primary),
              "goBack"),
        named(buttonFor(command::hint, PHRASE("tower", "Hint: how far back?")), "howFarBack"));
    if (controller_->isExercise()) {
        return asWidget(makeColumn({deadEnd, status, manual}, 12));
    }
    return asWidget(makeColumn({deadEnd, status, makeTargetsCard(*targets_),
                                new BookmarksCard(*scene_, *controls_), manual,
                                makeChoresCard(services_.preferences)},
                               12));
}

QWidget* TowerView::resultLine() {
    return makeMedalLine(*scene_, *targets_);
}

QWidget* TowerView::headerTools() {
    if (controller_ == nullptr) {
        return nullptr;
    }
    // Not through the page, which holds back a game's commands while a form has the keyboard.
    auto* button = named(new Button(key::maker.label), key::maker.id);
    connect(button, &Button::clicked, this, &TowerView::toggleMaker);
    return button;
}

Message TowerView::positionWords() const {
    return sceneWords(*scene_);
}

Message TowerView::moveWords(int from) const {
    return stepWords(*scene_, from);
}

std::vector<CommandHandler> TowerView::commandHandlers() {
    std::vector<CommandHandler> actions{{&key::lookUp, [this] { lookBy(1); }},
                                        {&key::lookDown, [this] { lookBy(-1); }}};
    if (controller_ == nullptr) {
        return actions;
    }
    const auto playing = [this] { return controller_->isRunning() && !maker_; };
    const auto pressing = [&](const Command& command, Direction direction) {
        return CommandHandler{&command, [this, direction] { controls_->press(direction); },
                              playing};
    };
    actions.insert(actions.begin(),
                   {pressing(key::up, Direction::Up), pressing(key::down, Direction::Down),
                    pressing(key::left, Direction::Left), pressing(key::right, Direction::Right)});
    actions.insert(
        actions.end(),
        {{&key::teleport, [this] { controls_->teleport(); }, playing},
         {&key::pickaxe, [this] { controls_->togglePickaxe(); }, playing},
         {&key::flyer, [this] { controls_->fly(); }, playing},
         {&key::bookmark, [this] { controls_->addBookmark(); },
          [this, playing] { return playing() && !controller_->isExercise(); }},
         {&key::recall, [this] { controls_->returnTo(*scene_->notes().bookmarks.rbegin()); },
          [this, playing] { return playing() && !scene_->notes().bookmarks.empty(); }},
         {&key::manual,
          [this] { openManual(monsters_->items().empty() ? 0 : monsters_->items().front()); }},
         {&key::maker, [this] { toggleMaker(); }, [this] { return !controller_->isExercise(); }}});
    return actions;
}

void TowerView::lookBy(int floors) {
    scene_->lookAt(scene_->shownFloor() + floors);
    emit narrated({PHRASE("tower", "Looking at floor %1"), scene_->shownFloor() + 1});
}

void TowerView::openManual(int row) {
    emit drawerRequested(new ManualDrawer(*scene_, *controller_, row));
}

void TowerView::toggleMaker() {
    if (maker_) {
        maker_->close();
        return;
    }
    const SharedParams params =
        keptParams(services_.preferences, controller_->session().settings());
    auto* drawer = new MakerDrawer(*scene_, *controller_, services_, params);
    auto* bench = named(new Workbench(*scene_, services_, params), "workbench");
    connect(bench, &Workbench::editRequested, this, &TowerView::edit);
    connect(drawer, &MakerDrawer::paramsLoaded, bench, &Workbench::refresh);
    connect(drawer, &MakerDrawer::sizeChanged, bench, &Workbench::refreshRoster);

    connect(drawer, &MakerDrawer::closed, this,
            [this, params] { keepParams(services_.preferences, *params); });
    openMakerPanel(drawer, bench);
}

void TowerView::edit(const ShelfItem& item) {
    Result<TowerDraft> draft = TowerDraft::fromJson(item.puzzle);
    if (!draft) {
        emit announced(draft.error());
        return;
    }
    const auto model = std::make_shared<EditorModel>(services_, item.id, std::move(*draft));
    openMakerPanel(new EditorDrawer(model, services_), new EditorBoard(model));
}

void TowerView::openMakerPanel(QWidget* drawer, QWidget* stage) {
    stack_->setCurrentIndex(stack_->addWidget(stage));
    connect(drawer, &QObject::destroyed, stage, [stages = stack_, stage] {
        stages->removeWidget(stage);
        stage->deleteLater();
    });
    maker_ = drawer;
    emit drawerRequested(drawer);
    if (maker_) {
        // The workbench is where the board is, which a pause covers.
        controller_->setPaused(false);
        maker_->setFocus();
    }
}

} // namespace puzzlebox::ui::tower
