#pragma once

#include "ui/games/tower/editor/editor_model.h"

#include <QWidget>

class QAbstractButton;
class QButtonGroup;
class QGridLayout;

namespace puzzlebox::ui::tower {

/// The editor's tools: move, erase, and one for each tile.
class TilePalette : public QWidget {
    Q_OBJECT

public:
    explicit TilePalette(SharedEditor model);

private:
    void listTiles();
    void add(QAbstractButton* button, EditorModel::Tool tool);
    void showTool();

    SharedEditor model_;
    QButtonGroup* buttons_;
    QGridLayout* grid_;
    /// By the button's id.
    std::vector<EditorModel::Tool> tools_;
    std::vector<Monster> listed_;
};

} // namespace puzzlebox::ui::tower
