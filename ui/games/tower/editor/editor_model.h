#pragma once

#include "core/games/tower/editor/check.h"
#include "core/games/tower/editor/tower_draft.h"
#include "ui/games/tower/board/sprites.h"
#include "ui/models/services.h"

namespace puzzlebox::ui::tower {

/// The tower that is being edited, and the tool in hand. Each change is saved to the shelf and
/// checked in the background.
class EditorModel : public QObject {
    Q_OBJECT

public:
    /// Erasing is painting with the empty tile.
    struct Tool {
        bool moves = false;
        Tile tile{Tile::Kind::Wall};

        bool operator==(const Tool&) const = default;
    };

    EditorModel(Services& services, std::string id, TowerDraft draft);
    ~EditorModel() override;

    const TowerDraft& draft() const { return draft_; }
    const Tower& tower() const { return draft_.tower(); }
    /// An edit that is refused is announced, and changes nothing.
    void edit(const std::function<Result<>(TowerDraft&)>& change);
    void undo();
    void redo();
    void setTitle(const QString& title);
    /// Takes the keys of undo and redo from the game behind the editor. Returns whether it did.
    bool takeHistoryKey(QEvent& event);
    Result<> save();

    int floor() const { return floor_; }
    void showFloor(int floor);
    Tool tool() const { return tool_; }
    void setTool(Tool tool);

    /// Empty while the check runs.
    const std::optional<Result<CheckedTower>>& verdict() const { return verdict_; }

signals:
    void changed();
    void toolChanged();
    void verdictChanged();
    void refused(const puzzlebox::Message& cause);

private:
    void startCheck();

    Services& services_;
    std::string id_;
    TowerDraft draft_;
    int floor_ = 0;
    Tool tool_;
    bool unsaved_ = false;
    std::optional<Result<CheckedTower>> verdict_;
    /// A stroke is many changes.
    QTimer settling_;
    Job<Result<CheckedTower>> checking_;
};

using SharedEditor = std::shared_ptr<EditorModel>;

} // namespace puzzlebox::ui::tower
