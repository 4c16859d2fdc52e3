#include "ui/games/minecube/board/minecube_board.h"

#include "ui/games/minecube/board/floor_stack.h"
#include "ui/games/minecube/board/floors_view.h"
#include "ui/games/minecube/board/legend.h"
#include "ui/games/minecube/board/move_button.h"
#include "ui/models/services.h"
#include "ui/theme/icons.h"
#include "ui/theme/watch.h"
#include "ui/widgets/speech.h"

#include <QGridLayout>
#include <QStackedWidget>

namespace puzzlebox::ui::minecube {
namespace {

constexpr int widestRadius = 3;

int indexOf(std::optional<Axis> slice) {
    return slice ? static_cast<int>(*slice) + 1 : 0;
}

std::optional<Axis> sliceAt(int index) {
    return index == 0 ? std::nullopt : std::optional(axes[index - 1]);
}

const Preference<bool> minesAfterWin{"minecube/minesAfterWin", true};
const Preference<bool> minesAfterLoss{"minecube/minesAfterLoss", true};

Filter withEndings(Filter filter, const Preferences& preferences) {
    filter.minesAfterWin = preferences.get(minesAfterWin);
    filter.minesAfterLoss = preferences.get(minesAfterLoss);
    return filter;
}

std::string axisName(Axis axis) {
    return {static_cast<char>('X' + static_cast<int>(axis))};
}

} // namespace

MinecubeBoard::MinecubeBoard(Services& services, Scene& scene, PlayerInput& input, bool playable)
    : BoardCard(Minecube::info().title),
      services_(services),
      scene_(scene),
      input_(input),
      hasOpenGl_(CubeRenderer::isAvailable()),
      viewport_(new Viewport(services, scene, input)),
      views_(new QStackedWidget),
      floorStack_(new FloorStack(scene)) {
    auto* floors = new FloorsView(services, scene, input);
    floors->setContentsMargins(140, 14, gap::small, 12);
    views_->addWidget(floors);
    auto* layers = named(new LayerMap(scene, input, std::nullopt), "layers");
    for (QWidget* view : std::initializer_list<QWidget*>{viewport_, layers}) {
        view->setContentsMargins(gap::small, 52, gap::small,
                                 playable && view == viewport_ ? 68 : gap::small);
        views_->addWidget(view);
    }
    // The controls lie over the view, and are its siblings so that clicks between them reach it.
    QVBoxLayout* controls = makeColumn({}, gap::small);
    controls->setContentsMargins(QMargins() + 12);
    controls->addLayout(makeToolbar());
    controls->addLayout(makeRow({makeSliceBar(), stretch}));
    controls->addLayout(makeRow({floorStack_, stretch}), 1);
    controls->addStretch();
    steps_ = new QWidget(this);
    if (playable) {
        QHBoxLayout* steps = makeRow({stretch, stretch}, 6);
        for (const Way way : ways) {
            steps->insertWidget(steps->count() - 1,
                                new MoveButton(way, services.keys, scene, input));
        }
        steps_->setLayout(steps);
        controls->addWidget(steps_);
    }
    auto* stack = new QGridLayout;
    stack->addWidget(views_, 0, 0);
    stack->addLayout(controls, 0, 0);
    body()->setContentsMargins({});
    body()->addLayout(stack);
    views_->lower();

    shaking_.setStartValue(1.0);
    shaking_.setEndValue(0.0);
    connect(&shaking_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        const double left = value.toDouble();
        views_->move(contentsRect().topLeft() +
                     QPointF(9 * left * std::sin(left * 22), 0).toPoint());
    });
    connect(&scene, &Scene::exploded, this, &MinecubeBoard::shake);
    connect(viewport_, &Viewport::gazeChanged, this, &MinecubeBoard::applyPreferences);
    const auto goFlat = [this] {
        hasOpenGl_ = false;
        applyPreferences();
    };
    connect(viewport_, &Viewport::failed, this, goFlat, Qt::QueuedConnection);
    connect(floors, &FloorsView::failed, this, goFlat, Qt::QueuedConnection);
    connect(&services.preferences, &Preferences::changed, this, &MinecubeBoard::applyPreferences);
    applyPreferences();
}

QLayout* MinecubeBoard::makeToolbar() {
    modes_ = named(new Selector({PHRASE("minecube", "Floors"), PHRASE("minecube", "Orbit"),
                                 PHRASE("minecube", "First person"), PHRASE("minecube", "Flat")}),
                   "viewMode");
    connect(modes_, &Selector::activated, this, [this](int index) { setMode(ViewMode(index)); });

    std::vector<Message> slices{PHRASE("minecube", "No slice")};
    for (const Axis axis : axes) {
        slices.emplace_back(PHRASE("minecube", "%1 slice"), axisName(axis));
    }
    std::vector<Message> radii{PHRASE("minecube", "No focus")};
    for (int radius = 1; radius <= widestRadius; ++radius) {
        radii.emplace_back(PHRASE("minecube", "Focus %1"),
                           sizeText(std::vector(3, 2 * radius + 1)));
    }
    auto* slice = spokenAs(PHRASE("minecube", "Slice"), named(new Selector(slices), "slice"));
    auto* focus = spokenAs(PHRASE("minecube", "Focus"), named(new Selector(radii), "focusRadius"));
    connect(slice, &Selector::activated, this,
            [this](int index) { scene_.setFilter(&Filter::slice, sliceAt(index)); });
    connect(focus, &Selector::activated, this,
            [this](int radius) { scene_.setFilter(&Filter::focusRadius, radius); });
    connect(&scene_, &Scene::changed, this, [this, slice, focus] {
        slice->setCurrentIndex(indexOf(scene_.filter().slice));
        focus->setCurrentIndex(scene_.filter().focusRadius);
    });
    filters_ = asWidget(makeRow({slice, focus}, 6));

    auto* options = named(new MenuButton(icon("more"), PHRASE("minecube", "View options"),
                                         [this](QMenu& menu) { fillOptionsMenu(menu); }),
                          "viewOptions");
    withLanguage(modes_, [this] {
        modes_->setAccessibleName(tr("View"));
        modes_->setAccessibleDescription(tr("View"));
    });
    return makeRow({modes_, filters_, options, stretch}, 6);
}

QWidget* MinecubeBoard::makeSliceBar() {
    auto* layer = named(new Slider(PHRASE("minecube", "Layer"), 0, 0), "layer");
    auto* number = new Label({}, Label::Role::Strong);
    auto* jump = named(
        new Button(PHRASE("minecube", "You are on another layer: go there"), Button::Role::Link),
        "playerLayer");
    layer->setFixedWidth(140);
    layer->setPageStep(1);
    auto* bar = new Card(gap::small);
    bar->setFixedHeight(44);
    bar->body()->addLayout(makeRow({number, layer, jump}));
    const auto playerLayer = [this] {
        return scene_.grid().coord(scene_.sight().player())[scene_.filter().slice.value()];
    };
    connect(layer, &Slider::valueChanged, this,
            [this](int value) { scene_.setFilter(&Filter::layer, value); });
    connect(jump, &Button::clicked, this,
            [this, playerLayer] { scene_.setFilter(&Filter::layer, playerLayer()); });
    connect(&scene_, &Scene::changed, bar, [=, this] {
        const Filter& filter = scene_.filter();
        bar->setVisible(filter.slice && hasCamera());
        if (filter.slice) {
            const QSignalBlocker quiet(layer);
            layer->setMaximum(scene_.grid().size[*filter.slice] - 1);
            layer->setValue(filter.layer);
            number->setMessage(
                Message(axisName(*filter.slice) + " = " + std::to_string(filter.layer)));
            jump->setVisible(filter.layer != playerLayer());
        }
    });
    return sliceBar_ = bar;
}

void MinecubeBoard::fillOptionsMenu(QMenu& menu) {
    const auto withKey = [this](const Command& command) {
        return Message::joined({command.label, Message(services_.keys.allKeysText(command))}, "\t");
    };
    const auto addPreference = [&](const Message& label, const Preference<bool>& preference) {
        return addOption(menu, label, services_.preferences.get(preference),
                         [this, &preference] { services_.preferences.toggle(preference); });
    };
    addPreference(withKey(key::followCamera), relativeKeys)->setEnabled(mode() == ViewMode::Orbit);
    addOption(menu, withKey(key::centre), viewport_->followsPlayer(), [this] {
        viewport_->setFollowsPlayer(!viewport_->followsPlayer());
    })->setEnabled(mode() == ViewMode::Orbit);
    addOption(menu, withKey(key::exploredOnly), scene_.filter().exploredOnly, [this] {
        scene_.setFilter(&Filter::exploredOnly, !scene_.filter().exploredOnly);
    })->setEnabled(hasCamera());
    addPreference(PHRASE("minecube", "Show the trail"), showsTrail)->setEnabled(hasCamera());
    addPreference(PHRASE("minecube", "Show all mines after a win"), minesAfterWin);
    addPreference(PHRASE("minecube", "Show all mines after a loss"), minesAfterLoss);
    menu.addSeparator();
    addItem(menu, withKey(key::legend), [this] { showLegend(); });
    addItem(menu, withKey(key::wholeCube), [this] { showWholeCube(); });
}

void MinecubeBoard::showWholeCube() {
    scene_.setFilter(withEndings({}, services_.preferences));
    viewport_->resetCamera();
}

ViewMode MinecubeBoard::mode() const {
    return hasOpenGl_ ? services_.preferences.get(viewPreference) : ViewMode::Layers;
}

void MinecubeBoard::setMode(ViewMode mode) {
    if (hasOpenGl_) {
        services_.preferences.set(viewPreference, mode);
    } else {
        applyPreferences();
        emit announced(
            PHRASE("minecube", "The 3D views need OpenGL 3.3, which this display lacks."));
    }
}

void MinecubeBoard::applyPreferences() {
    if (const Filter next = withEndings(scene_.filter(), services_.preferences);
        next != scene_.filter()) {
        scene_.setFilter(next);
    }
    const ViewMode now = mode();
    modes_->setCurrentIndex(static_cast<int>(now));
    views_->setCurrentIndex(now == ViewMode::Floors ? 0 : hasCamera() ? 1 : 2);
    floorStack_->setVisible(now == ViewMode::Floors);
    steps_->setVisible(hasCamera() && steps_->layout() != nullptr);
    scene_.setShowsMinesToFind(services_.preferences.get(showsMinesToFind));
    filters_->setVisible(hasCamera());
    sliceBar_->setVisible(hasCamera() && scene_.filter().slice);
    viewport_->setFirstPerson(now == ViewMode::FirstPerson);
    const bool relative = now == ViewMode::FirstPerson ||
                          (now == ViewMode::Orbit && services_.preferences.get(relativeKeys));
    input_.setHeading(relative ? viewport_->gaze() : Gaze{});
    emit modeChanged();
}

void MinecubeBoard::nextMode() {
    setMode(mode() == ViewMode::Layers ? ViewMode::Floors : ViewMode(static_cast<int>(mode()) + 1));
}

void MinecubeBoard::nextSlice() {
    scene_.setFilter(&Filter::slice, sliceAt((indexOf(scene_.filter().slice) + 1) %
                                             (static_cast<int>(axes.size()) + 1)));
}

void MinecubeBoard::nextRadius() {
    scene_.setFilter(&Filter::focusRadius, (scene_.filter().focusRadius + 1) % (widestRadius + 1));
}

void MinecubeBoard::showLegend() {
    popUpLegend(this, mapToGlobal(QPoint(12, 50)));
}

void MinecubeBoard::shake() {
    shaking_.stop();
    shaking_.setDuration(services_.motion(320));
    shaking_.start();
}

} // namespace puzzlebox::ui::minecube
