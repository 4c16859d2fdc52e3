#include "ui/games/tower/editor/shelf_panel.h"

#include "core/games/tower/editor/tower_draft.h"
#include "core/games/tower/game.h"
#include "ui/models/wording.h"
#include "ui/theme/icons.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/list_view.h"

namespace puzzlebox::ui::tower {

namespace {

Message shelfTitleOf(const ShelfItem& item) {
    const QString title = item.puzzle["title"].toString();
    return title.isEmpty() ? PHRASE("tower", "Untitled tower") : Message(title);
}

} // namespace

ShelfPanel::ShelfPanel(const Scene& scene, Services& services) {
    auto* towers = new ListModel<ShelfItem>(
        [](const ShelfItem& item) {
            return ListRow{icon("tower"), shelfTitleOf(item), dateWords(item.changed),
                           PHRASE("tower", "Open")};
        },
        this);
    auto* list = named(new ListView(towers, PHRASE("tower", "My towers")), "shelf");
    list->setEmptyText(PHRASE(
        "tower", "Towers that you edit are saved here, and are in your backups and exports."));
    auto* blank = named(new Button(PHRASE("tower", "Start an empty tower"), Button::Role::Primary),
                        "blankTower");
    auto* copy =
        named(new Button(PHRASE("tower", "Edit a copy of the tower in play")), "copyTower");
    const auto reload = [towers, &services] { towers->setItems(services.store.shelf()); };
    auto* remove = named(
        new MenuButton(
            PHRASE("history", "Delete…"),
            [=, this, &services](QMenu& menu) {
                for (const ShelfItem& item : towers->items()) {
                    addItem(menu, Message::joined({shelfTitleOf(item), dateWords(item.changed)}),
                            [=, this, &services] {
                                if (!confirm(this,
                                             {PHRASE("tower", "Delete “%1” from My towers?"),
                                              shelfTitleOf(item)},
                                             PHRASE("history", "Delete"))) {
                                    return;
                                }
                                if (const Result<> removed = services.store.unshelve(item.id);
                                    !removed) {
                                    showError(this, removed.error());
                                }
                                reload();
                            });
                }
            }),
        "deleteTower");
    QVBoxLayout* column = makeColumn({asWidget(makeRow({blank, copy, stretch, remove})), list});
    column->setStretchFactor(list, 1);
    setLayout(column);

    const auto begin = [this](const TowerDraft& draft) {
        emit editRequested({newRecordId(), &game(), currentDate(), draft.toJson()});
    };
    connect(blank, &Button::clicked, this, [begin] { begin(TowerDraft::blank()); });
    connect(copy, &Button::clicked, this, [begin, &scene] { begin(TowerDraft(scene.tower())); });
    connect(list, &ListView::chosen, this,
            [this, towers](const QModelIndex& index) { emit editRequested(towers->at(index)); });
    connect(towers, &QAbstractItemModel::modelReset, remove,
            [towers, remove] { remove->setEnabled(!towers->items().empty()); });
    connect(&services.store, &GameStore::reloaded, this, reload);
    reload();
}

} // namespace puzzlebox::ui::tower
