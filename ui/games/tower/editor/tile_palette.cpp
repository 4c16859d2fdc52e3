#include "ui/games/tower/editor/tile_palette.h"

#include "core/games/tower/world/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QPainter>

namespace puzzlebox::ui::tower {

namespace {

constexpr int plainTools = 2;

QIcon paletteIcon(const Tower& tower, Tile tile) {
    QPixmap picture(56, 56);
    QPainter painter(&picture);
    paintTile(painter, tower, tile, picture.rect());
    painter.end();
    return picture;
}

} // namespace

TilePalette::TilePalette(SharedEditor model)
    : model_(std::move(model)), buttons_(new QButtonGroup(this)), grid_(new QGridLayout) {
    auto* move = named(new Button(PHRASE("tower", "Move")), "moveTool");
    auto* erase = named(new Button(PHRASE("tower", "Erase")), "eraseTool");
    add(move, {.moves = true});
    add(erase, {.tile = {}});
    grid_->setSpacing(1);
    QVBoxLayout* column = makeColumn({asWidget(makeRow({move, erase}))}, 4);
    column->addLayout(grid_);
    setLayout(column);
    connect(buttons_, &QButtonGroup::idClicked, this,
            [this](int id) { model_->setTool(tools_[id]); });
    connect(model_.get(), &EditorModel::changed, this, &TilePalette::listTiles);
    connect(model_.get(), &EditorModel::toolChanged, this, &TilePalette::showTool);
    listTiles();
}

void TilePalette::add(QAbstractButton* button, EditorModel::Tool tool) {
    button->setCheckable(true);
    buttons_->addButton(button, static_cast<int>(tools_.size()));
    tools_.push_back(tool);
}

void TilePalette::listTiles() {
    constexpr int columns = 8;
    const Tower& tower = model_->tower();
    if (std::exchange(listed_, tower.monsters) == tower.monsters) {
        return;
    }
    for (; tools_.size() > plainTools; tools_.pop_back()) {
        delete buttons_->button(static_cast<int>(tools_.size()) - 1);
    }
    std::vector<Tile> tiles{
        {Tile::Kind::Wall}, {Tile::Kind::SolidWall}, {Tile::Kind::Up}, {Tile::Kind::Down}};
    for (int key = 0; key < keyCount; ++key) {
        tiles.push_back(Tile::door(itemAt(key)));
    }
    for (int item = 0; item < itemCount; ++item) {
        tiles.push_back(Tile::pickup(itemAt(item)));
    }
    for (int row = 0; row <= tower.boss(); ++row) {
        tiles.push_back(Tile::monster(row));
    }
    for (int index = 0; index < std::ssize(tiles); ++index) {
        const Message name = Message::joined(
            {nameOf(tower, tiles[index]),
             tiles[index] == Tile::monster(tower.boss()) ? PHRASE("tower", "Boss") : Phrase{}});
        auto* button =
            named(new Button(paletteIcon(tower, tiles[index]), name), QString("tile%1").arg(index));
        button->setIconSize({24, 24});
        button->setStyleSheet(
            "padding: 0; min-width: 28px; max-width: 28px; min-height: 28px; max-height: 28px; border-radius: 4px");
        add(button, {.tile = tiles[index]});
        grid_->addWidget(button, index / columns, index % columns);
    }
    showTool();
}

void TilePalette::showTool() {
    buttons_->button(static_cast<int>(std::ranges::find(tools_, model_->tool()) - tools_.begin()))
        ->setChecked(true);
}

} // namespace puzzlebox::ui::tower
