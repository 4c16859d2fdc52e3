#include "ui/games/maze/batch_list.h"

#include "core/games/maze/print/booklet.h"
#include "ui/theme/icons.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/speech.h"

namespace puzzlebox::ui::maze {
namespace {

constexpr int largestBatch = 100;
constexpr int mostBatches = puzzlebox::maze::Booklet::mostPuzzles / largestBatch;

} // namespace

BatchList::BatchList(const Settings& current)
    : list_(makeColumn({}, gap::small)),
      add_(named(new Button(PHRASE("maze", "Add another size"), Button::Role::Link), "addBatch")) {
    int first = 0;
    if (current.preset() == nullptr) {
        choices_.push_back(current);
    }
    for (const Preset& preset : current.table().presets) {
        first = &preset == current.preset() ? static_cast<int>(choices_.size()) : first;
        choices_.push_back(current.withPreset(preset));
    }
    QVBoxLayout* column = makeColumn({}, 4);
    column->addLayout(list_);
    column->addLayout(makeRow({add_, stretch}));
    setLayout(column);
    connect(add_, &Button::clicked, this, [this] {
        addRow((rows_.back().settings->currentIndex() + 1) % static_cast<int>(choices_.size()), 1);
    });
    addRow(first, 6);
}

void BatchList::addRow(int choice, int count) {
    std::vector<Message> titles;
    titles.reserve(choices_.size());
    for (const Settings& settings : choices_) {
        titles.push_back(settings.title());
    }
    const QString number = QString::number(rows_.size() + 1);
    Row row{.settings = spokenAs(PHRASE("maze", "Size"),
                                 named(new Selector(titles, choice), "batchSize" + number)),
            .count = named(makeSpinBox(PHRASE("maze", "How many"), 1, largestBatch, count, 80),
                           "batchCount" + number),
            .remove = named(new Button(icon("close", Tone::Muted),
                                       PHRASE("maze", "Remove this size"), Button::Role::Quiet),
                            "removeBatch" + number)};
    row.count->setPrefix("× ");
    row.settings->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout* line = makeRow({row.settings, row.count, row.remove}, 4);
    line->setStretch(0, 1);
    list_->addWidget(row.whole = asWidget(line));
    connect(row.remove, &Button::clicked, this, [this, whole = row.whole] { removeRow(whole); });
    rows_.push_back(row);
    enableButtons();
}

void BatchList::removeRow(const QWidget* whole) {
    const auto row = std::ranges::find(rows_, whole, &Row::whole);
    row->whole->hide();
    row->whole->deleteLater();
    rows_.erase(row);
    enableButtons();
}

void BatchList::enableButtons() {
    rows_.front().remove->setVisible(rows_.size() > 1);
    add_->setEnabled(std::ssize(rows_) < mostBatches);
}

std::vector<Batch> BatchList::batches() const {
    std::vector<Batch> all;
    all.reserve(rows_.size());
    for (const Row& row : rows_) {
        all.push_back({choices_[row.settings->currentIndex()], row.count->value()});
    }
    return all;
}

} // namespace puzzlebox::ui::maze
