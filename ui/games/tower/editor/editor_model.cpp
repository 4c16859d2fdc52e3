#include "ui/games/tower/editor/editor_model.h"

#include "core/games/tower/game.h"
#include "ui/actions/commands.h"

#include <QKeyEvent>

namespace puzzlebox::ui::tower {

EditorModel::EditorModel(Services& services, std::string id, TowerDraft draft)
    : services_(services), id_(std::move(id)), draft_(std::move(draft)) {
    settling_.setSingleShot(true);
    settling_.setInterval(200);
    connect(&settling_, &QTimer::timeout, this, [this] {
        if (const Result<> saved = save(); !saved) {
            emit refused(saved.error());
        }
        startCheck();
    });
    startCheck();
}

EditorModel::~EditorModel() {
    std::ignore = save();
}

Result<> EditorModel::save() {
    TRY(unsaved_ ? services_.store.shelve({id_, &game(), currentDate(), draft_.toJson()})
                 : Result<>());
    unsaved_ = false;
    return {};
}

void EditorModel::startCheck() {
    checking_.start([draft = draft_](Budget& budget, const auto&) { return check(draft, budget); },
                    [this](Result<CheckedTower> checked) {
                        verdict_ = std::move(checked);
                        emit verdictChanged();
                    });
}

void EditorModel::edit(const std::function<Result<>(TowerDraft&)>& change) {
    if (const Result<> made = change(draft_); !made) {
        emit refused(made.error());
        return;
    }
    floor_ = std::min(floor_, tower().floorCount() - 1);
    unsaved_ = true;
    checking_.cancel();
    verdict_.reset();
    settling_.start();
    if (tool_.tile.kind == Tile::Kind::Monster && tool_.tile.index > tower().boss()) {
        setTool({});
    }
    emit changed();
    emit verdictChanged();
}

void EditorModel::undo() {
    edit([](TowerDraft& draft) {
        draft.undo();
        return Result<>();
    });
}

void EditorModel::redo() {
    edit([](TowerDraft& draft) {
        draft.redo();
        return Result<>();
    });
}

void EditorModel::setTitle(const QString& title) {
    draft_.setTitle(toUtf8(title));
    unsaved_ = true;
    settling_.start();
}

bool EditorModel::takeHistoryKey(QEvent& event) {
    if (event.type() != QEvent::ShortcutOverride && event.type() != QEvent::KeyPress) {
        return false;
    }
    const QKeyCombination key = static_cast<QKeyEvent&>(event).keyCombination();
    const bool undoes = services_.keys.runs(command::undo, key);
    if (!undoes && !services_.keys.runs(command::redo, key)) {
        return false;
    }
    if (event.type() == QEvent::KeyPress) {
        undoes ? undo() : redo();
    }
    event.accept();
    return true;
}

void EditorModel::showFloor(int floor) {
    floor_ = std::clamp(floor, 0, tower().floorCount() - 1);
    emit changed();
}

void EditorModel::setTool(Tool tool) {
    tool_ = tool;
    emit toolChanged();
}

} // namespace puzzlebox::ui::tower
