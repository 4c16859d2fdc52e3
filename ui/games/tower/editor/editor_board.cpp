#include "ui/games/tower/editor/editor_board.h"

#include "core/games/tower/world/wording.h"
#include "ui/actions/commands.h"
#include "ui/games/tower/board/floor_list.h"
#include "ui/games/tower/editor/floor_canvas.h"
#include "ui/theme/watch.h"
#include "ui/widgets/controls.h"

namespace puzzlebox::ui::tower {

EditorBoard::EditorBoard(SharedEditor model) : model_(std::move(model)) {
    setObjectName("editor");
    auto* floors = named(new FloorList, "editedFloors");
    floors->setFixedWidth(160);
    const auto showFloors = [this, floors] {
        floors->present(model_->tower(), State(), {}, model_->floor());
    };
    connect(model_.get(), &EditorModel::changed, floors, showFloors);
    connect(floors, &FloorList::chosen, model_.get(), &EditorModel::showFloor);
    showFloors();
    auto* canvas = new FloorCanvas(model_);
    body()->addLayout(makeToolbar());
    body()->addLayout(makeRow({floors, canvas}, gap::medium), 1);
    setFocusProxy(canvas);
}

QLayout* EditorBoard::makeToolbar() {
    const auto button = [this](const Phrase& label, const char* name,
                               const std::function<void()>& run) {
        auto* made = named(new Button(label), name);
        connect(made, &Button::clicked, this, run);
        return made;
    };
    Button* add = button(PHRASE("tower", "Add a floor"), "addFloor", [this] {
        const int above = model_->floor() + 1;
        model_->edit([above](TowerDraft& draft) { return draft.addFloor(above); });
        model_->showFloor(above);
    });
    Button* remove = button(PHRASE("tower", "Remove this floor"), "removeFloor", [this] {
        model_->edit([this](TowerDraft& draft) { return draft.removeFloor(model_->floor()); });
    });
    Button* undo = button(command::undo.label, "undoEdit", [this] { model_->undo(); });
    Button* redo = button(command::redo.label, "redoEdit", [this] { model_->redo(); });

    std::vector<Message> names(allZones.size());
    std::ranges::transform(allZones, names.begin(), [](Zone each) { return nameOf(each); });
    auto* zone = named(new Selector(names), "zone");
    withLanguage(zone, [zone] { zone->setAccessibleDescription(tr("The floor's look")); });
    connect(zone, &Selector::activated, this, [this](int index) {
        model_->edit(
            [&](TowerDraft& draft) { return draft.setZone(model_->floor(), allZones[index]); });
    });

    const auto refresh = [=, this] {
        zone->setCurrentIndex(std::to_underlying(model_->tower().floors[model_->floor()].zone));
        undo->setEnabled(model_->draft().canUndo());
        redo->setEnabled(model_->draft().canRedo());
    };
    connect(model_.get(), &EditorModel::changed, this, refresh);
    refresh();
    return makeRow({add, remove, zone, stretch, undo, redo});
}

bool EditorBoard::event(QEvent* event) {
    return model_->takeHistoryKey(*event) || Card::event(event);
}

} // namespace puzzlebox::ui::tower
