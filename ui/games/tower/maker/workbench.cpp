#include "ui/games/tower/maker/workbench.h"

#include "ui/games/tower/editor/shelf_panel.h"
#include "ui/games/tower/maker/damage_table.h"
#include "ui/games/tower/maker/floor_plans.h"
#include "ui/theme/watch.h"
#include "ui/widgets/controls.h"

namespace puzzlebox::ui::tower {
namespace {

enum Tab { Plans, Damage, Roster, Templates, Items, Own };

} // namespace

Workbench::Workbench(const Scene& scene, Services& services, SharedParams params)
    : scene_(scene),
      services_(services),
      params_(std::move(params)),
      tabs_(new QButtonGroup(this)),
      page_(makeColumn({})) {
    QHBoxLayout* current = makeRow({}, 4);
    QHBoxLayout* next = makeRow({}, 4);
    QHBoxLayout* own = makeRow({}, 4);
    int tab = Plans;
    for (const Phrase& label :
         {PHRASE("tower", "Floors"), PHRASE("tower", "Damage"), PHRASE("tower", "Monsters"),
          PHRASE("tower", "Templates"), PHRASE("tower", "Items"), PHRASE("tower", "My towers")}) {
        auto* button = named(new Button(label, Button::Role::Tab), "tab" + QString::number(tab));
        button->setCheckable(true);
        button->setChecked(tab == Own);
        (tab < Roster ? current : tab < Own ? next : own)->addWidget(button);
        tabs_->addButton(button, tab++);
    }
    const auto titled = [](const Phrase& title, QLayout* row) {
        auto* caption = new Label(title, Label::Role::Caption);
        caption->setIndent(gap::small + 4);
        return asWidget(makeColumn({caption, asWidget(row)}, 2));
    };
    body()->addLayout(makeRow({titled(PHRASE("tower", "Tile editor"), own), stretch,
                               titled(PHRASE("tower", "The tower in play"), current), stretch,
                               titled(PHRASE("tower", "For the next Build"), next)}));
    body()->addLayout(page_, 1);
    connect(tabs_, &QButtonGroup::idClicked, this, &Workbench::refresh);
    connect(&scene, &Scene::towerChanged, this, &Workbench::refresh);
    withLanguage(this, [this] { refresh(); });
    withTheme(this, [this] { refresh(); });
}

void Workbench::refreshRoster() {
    if (tabs_->checkedId() == Roster) {
        refresh();
    }
}

void Workbench::refresh() {
    // At once, because a form may refer to parameters that have just been replaced.
    while (const std::unique_ptr<QLayoutItem> item{page_->takeAt(0)}) {
        delete item->widget();
    }
    switch (tabs_->checkedId()) {
    case Plans:
        page_->addWidget(makeFloorPlans(scene_.tower()), 1);
        break;
    case Own: {
        auto* shelf = new ShelfPanel(scene_, services_);
        connect(shelf, &ShelfPanel::editRequested, this, &Workbench::editRequested);
        page_->addWidget(shelf);
        break;
    }
    case Damage:
        page_->addWidget(makeDamageTable(scene_.tower()));
        break;
    case Roster:
        page_->addWidget(makeRosterForm(params_));
        break;
    case Templates:
        page_->addWidget(makeTemplatesForm(params_));
        break;
    default:
        page_->addWidget(makeItemsForm(params_));
    }
}

} // namespace puzzlebox::ui::tower
