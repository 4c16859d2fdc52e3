#include "ui/games/tower/panels/side_cards.h"

#include "core/games/tower/world/approach.h"
#include "core/games/tower/world/wording.h"
#include "ui/games/tower/controls.h"
#include "ui/theme/icons.h"
#include "ui/theme/watch.h"

namespace puzzlebox::ui::tower {
namespace {

/// In the order of `attributes`.
std::array<FigureGrid::Entry, attributes.size()> attributeEntries(const Hero& hero) {
    return {
        {{.label = nameOf(attributes[0]),
          .value = Message(hero.hp),
          .tone = Tone::Good,
          .explanation =
              PHRASE("tower", "Fights cost HP. What is left after the boss is your Final HP.")},
         {.label = nameOf(attributes[1]),
          .value = Message(hero.atk),
          .explanation =
              PHRASE("tower", "Each of your hits takes your attack less the monster's defence.")},
         {.label = nameOf(attributes[2]),
          .value = Message(hero.def),
          .explanation = PHRASE("tower", "Defence comes off every hit that you take.")},
         {.label = PHRASE("tower", "Magic def."),
          .value = Message(hero.mdef),
          .explanation = PHRASE(
              "tower",
              "Magic defence comes off the cost of every fight, once, whatever the monster.")}}};
}

} // namespace

BagView::BagView(const Scene& scene, HeroControls* controls, int columns) : scene_(scene) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    for (int index = 0; index < carriedCount; ++index) {
        const Item item = itemAt(index);
        Button* slot = slots_[index] =
            named(new Button({}, Button::Role::Link), toQString(itemNames[item]));
        slot->setProperty("narrow", true);
        slot->setIconSize({24, 24});
        if (controls != nullptr && index >= keyCount) {
            connect(slot, &Button::clicked, controls,
                    item == Item::Pickaxe ? &HeroControls::togglePickaxe : &HeroControls::fly);
        } else {
            slot->setFocusPolicy(Qt::NoFocus);
        }
        grid->addWidget(slot, index / columns, index % columns);
        grid->setColumnStretch(index % columns, 1);
    }
    connect(&scene, &Scene::towerChanged, this, &BagView::showPictures);
    connect(&scene, &Scene::changed, this, &BagView::showCounts);
    showPictures();
    withLanguage(this, [this] { showCounts(); });
}

void BagView::showPictures() {
    for (int index = 0; index < carriedCount; ++index) {
        slots_[index]->setIcon(iconOf(scene_.tower(), Tile::pickup(itemAt(index))));
    }
}

void BagView::showCounts() {
    for (int index = 0; index < carriedCount; ++index) {
        const Message name = nameOf(itemAt(index));
        const Message count(scene_.state().hero.bag.counts[index]);
        slots_[index]->setMessage(count);
        const Phrase use =
            itemAt(index) == Item::Pickaxe
                ? PHRASE("tower", "With one in hand, a click on a brick wall breaks it.")
            : itemAt(index) == Item::Flyer
                ? PHRASE(
                      "tower",
                      "Flies to the cell opposite, through the floor's centre: click an empty cell out of reach. The teleporter leads out again.")
                : Phrase{};
        slots_[index]->setToolTip(Message::joined({name, use}, "\n").text());
        slots_[index]->setAccessibleName(Message::joined({name, count}, " × ").text());
    }
}

StatusCard::StatusCard(const Scene& scene, HeroControls* controls)
    : scene_(scene),
      headline_(named(new FigureGrid(3), "headline")),
      attributes_(named(new FigureGrid(3, Label::Role::Heading), "attributes")) {
    body()->addWidget(headline_);
    body()->addWidget(attributes_);
    body()->addWidget(makeRule());
    body()->addWidget(new BagView(scene, controls));
    connect(&scene, &Scene::changed, this, &StatusCard::refresh);
    withLanguage(this, [this] { refresh(); });
}

void StatusCard::refresh() {
    const Hero& hero = scene_.state().hero;
    const Tower& tower = scene_.tower();
    FigureGrid::Entry level{PHRASE("tower", "Level"), Message(hero.level + 1)};
    if (hero.level < std::ssize(tower.levels)) {
        const auto& next = tower.levels[hero.level];
        level = {.label = {PHRASE("tower", "Lv %1 · Exp"), hero.level + 1},
                 .value = Message::joined({Message(hero.exp), Message(next.exp)}, "/"),
                 .explanation = {
                     PHRASE("tower", "Fights give experience. At %1, the next level brings: %2"),
                     next.exp, wordsFor(next.gain)}};
    }
    const auto [hp, attack, defence, magicDefence] = attributeEntries(hero);
    headline_->setEntries({hp, attack, defence});
    attributes_->setEntries({magicDefence, level});
}

QWidget* makeHpFigure(const Scene& scene) {
    auto* figure = named(new FigureGrid(1, Label::Role::Heading), "hpFigure");
    const auto refresh = [&scene, figure] {
        figure->setEntries({attributeEntries(scene.state().hero).front()});
    };
    QObject::connect(&scene, &Scene::changed, figure, refresh);
    withLanguage(figure, refresh);
    return figure;
}

BookmarksCard::BookmarksCard(const Scene& scene, HeroControls& controls)
    : scene_(scene), controls_(controls), rows_(makeColumn({}, 0)) {
    setObjectName("bookmarks");
    body()->setSpacing(2);
    body()->addWidget(new Label(PHRASE("tower", "Bookmarks"), Label::Role::Caption));
    body()->addLayout(rows_);
    hide();
    connect(&scene, &Scene::towerChanged, this, [this] { shown_ = {-1}; });
    // Queued at first, so that it is in its panel before it can be shown.
    QMetaObject::invokeMethod(this, &BookmarksCard::refresh, Qt::QueuedConnection);
    connect(&scene, &Scene::changed, this, &BookmarksCard::refresh);
}

void BookmarksCard::refresh() {
    const std::set<int>& frames = scene_.notes().bookmarks;
    setVisible(!frames.empty() && !scene_.position().session().isOver());
    if (std::exchange(shown_, frames) == frames) {
        return;
    }
    clearLayout(rows_);
    for (const int frame : frames) {
        const State& state = scene_.game().state(frame);
        const Message words(PHRASE("tower", "%1F · HP %2 · Atk %3"), state.floor() + 1,
                            state.hero.hp, state.hero.atk);
        auto* go = named(new Button(words, Button::Role::Link), "recall");
        auto* remove = named(
            new Button(icon("trash", Tone::Muted), PHRASE("tower", "Remove"), Button::Role::Quiet),
            "forget");
        connect(go, &Button::clicked, this, [this, frame] { controls_.returnTo(frame); });
        connect(remove, &Button::clicked, this, [this, frame] { controls_.removeBookmark(frame); });
        rows_->addLayout(makeRow({go, stretch, remove}));
    }
}

QWidget* makeDeadEndNotice(const Scene& scene, Button* undo, Button* hint) {
    auto* card = named(new Card, "deadEnd");
    card->body()->addWidget(
        Label::paragraph(PHRASE("tower", "No gate can be opened from here."), Label::Role::Strong));
    card->body()->addLayout(makeColumn({undo, hint}, gap::small));
    card->hide();
    QObject::connect(&scene.position(), &Position::changed, card, [card, &scene] {
        card->setVisible(!scene.game().isOver() && isStuck(scene.tower(), scene.state()));
    });
    return card;
}

QWidget* makeChoresCard(Preferences& preferences) {
    auto* card = new Card(12);
    card->body()->addLayout(
        makeColumn({makeCheckBox(PHRASE("tower", "Pick up free items"), preferences, picksUpItems),
                    makeCheckBox(PHRASE("tower", "Clear monsters that cost nothing"), preferences,
                                 clearsFreeMonsters)},
                   0));
    return card;
}

} // namespace puzzlebox::ui::tower
