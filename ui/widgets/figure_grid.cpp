#include "ui/widgets/figure_grid.h"

#include "ui/theme/icons.h"
#include "ui/theme/watch.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

FigureGrid::FigureGrid(int columns, Label::Role valueRole)
    : columns_(columns), valueRole_(valueRole), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(gap::small);
}

void FigureGrid::addSlot() {
    Slot slot{nullptr, Label::paragraph({}, Label::Role::Caption), new Label({}, valueRole_),
              makeIconView("star", Tone::Good, 14)};
    slot.value->setElided();
    withLanguage(slot.star, [star = slot.star] { star->setAccessibleName(tr("New best")); });
    QVBoxLayout* column = makeColumn({stretch, slot.label}, 0);
    column->addLayout(makeRow({slot.value, slot.star, stretch}, 4));
    slot.whole = asWidget(column);
    // Columns keep their width while figures change.
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    slot.whole->setSizePolicy(policy);
    const int index = static_cast<int>(slots_.size());
    grid_->addWidget(slot.whole, index / columns_, index % columns_);
    slots_.push_back(slot);
}

void FigureGrid::setEntries(const std::vector<Entry>& entries) {
    while (slots_.size() < entries.size()) {
        addSlot();
    }
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        const Slot& slot = slots_[index];
        const bool used = index < entries.size();
        slot.whole->setVisible(used);
        if (index < columns_) {
            grid_->setColumnStretch(static_cast<int>(index), used ? 1 : 0);
        }
        if (used) {
            const Entry& entry = entries[index];
            slot.label->setMessage(entry.label);
            slot.value->setMessage(entry.value);
            slot.value->setTone(entry.starred ? Tone::Good : entry.tone);
            slot.star->setVisible(entry.starred);
            slot.whole->setToolTip(entry.explanation.text());
        }
    }
}

} // namespace puzzlebox::ui
