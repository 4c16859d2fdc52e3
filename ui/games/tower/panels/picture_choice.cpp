#include "ui/games/tower/panels/picture_choice.h"

#include "core/games/tower/images/sheet.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layout.h"

#include <QAbstractTableModel>
#include <QDialog>
#include <QFileDialog>
#include <QHeaderView>
#include <QTableView>

namespace puzzlebox::ui::tower {
namespace {

/// Its headers count from 0, as a parameter file does.
class TileModel final : public QAbstractTableModel {
public:
    explicit TileModel(QImage sheet) : sheet_(std::move(sheet)) {}

    int rowCount(const QModelIndex& /*parent*/) const override { return tilesIn(sheet_).height(); }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return tilesIn(sheet_).width();
    }
    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        return role == Qt::DisplayRole ? section : QVariant();
    }
    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::AccessibleTextRole) {
            return QString("%1, %2").arg(index.column()).arg(index.row());
        }
        return role == Qt::DecorationRole ? imageOf(pictureAt(index)) : QVariant();
    }
    Picture pictureAt(const QModelIndex& index) const {
        return tileOf(sheet_, index.column(), index.row()).value_or(Picture());
    }

private:
    QImage sheet_;
};

QTableView* makeTileTable(TileModel& model) {
    auto* table = named(new QTableView, "tiles");
    table->setModel(&model);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setCornerButtonEnabled(false);
    for (QHeaderView* header : {table->horizontalHeader(), table->verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setDefaultSectionSize(Picture::side + gap::small);
    }
    table->setCurrentIndex(model.index(0, 0));
    return table;
}

std::optional<Picture> askForTile(QWidget* window, const QImage& sheet) {
    TileModel model(sheet);
    QDialog dialog(window);
    const QString title = Message(PHRASE("tower", "Choose a tile")).text();
    dialog.setWindowTitle(title);
    QTableView* table = makeTileTable(model);
    table->setAccessibleName(title);
    auto* tile =
        named(new Button(PHRASE("tower", "Use this tile"), Button::Role::Primary), "useTile");
    auto* whole = named(new Button(PHRASE("tower", "Use the whole image")), "useWhole");
    auto* cancel = new Button(PHRASE("controls", "Cancel"));
    tile->setDefault(true);
    QVBoxLayout* column = makeColumn({table, asWidget(makeRow({whole, stretch, cancel, tile}))});
    column->setContentsMargins(QMargins() + gap::medium);
    dialog.setLayout(column);
    dialog.resize(480, 440);
    table->setFocus();

    std::optional<Picture> chosen;
    const auto choose = [&](const Picture& picture) {
        chosen = picture;
        dialog.accept();
    };
    const auto chooseTile = [&] { choose(model.pictureAt(table->currentIndex())); };
    QObject::connect(table, &QTableView::doubleClicked, &dialog, chooseTile);
    QObject::connect(tile, &Button::clicked, &dialog, chooseTile);
    QObject::connect(whole, &Button::clicked, &dialog, [&] { choose(fitted(sheet)); });
    QObject::connect(cancel, &Button::clicked, &dialog, &QDialog::reject);
    dialog.exec();
    return chosen;
}

} // namespace

std::optional<Picture> askForPicture(QWidget* window) {
    const QString path = QFileDialog::getOpenFileName(
        window, Message(PHRASE("tower", "Choose a picture")).text(), {},
        Message(PHRASE("tower", "Images (%1)"), "*.png *.jpg *.jpeg *.gif *.bmp").text());
    if (path.isEmpty()) {
        return std::nullopt;
    }
    const Result<QImage> sheet = readSheet(path);
    if (!sheet) {
        showError(window, sheet.error());
        return std::nullopt;
    }
    const QSize tiles = tilesIn(*sheet);
    const bool isSheet = tiles * Picture::side == sheet->size() && tiles != QSize(1, 1);
    return isSheet ? askForTile(window, *sheet) : fitted(*sheet);
}

} // namespace puzzlebox::ui::tower
