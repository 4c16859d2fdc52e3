#include "ui/widgets/figure_grid.h"

#include "ui/theme/icons.h"
#include "ui/theme/watch.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

FigureGrid::FigureGrid(int columns, Label::Role valueRole, Notes notes)
    : columns_(columns), valueRole_(valueRole), notes_(notes), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(gap::small);
}

void FigureGrid::addSlot() {
    Slot slot{nullptr, Label::paragraph({}, Label::Role::Caption), new Label({}, valueRole_),
              makeIconView("star", Tone::Good, 14)};
    slot.value->setShrinking();
    withLanguage(slot.star, [star = slot.star] { star->setAccessibleName(tr("New best")); });
    QVBoxLayout* column = makeColumn({stretch, slot.label}, 0);
    column->addLayout(makeRow({slot.value, slot.star, stretch}, 4));
    if (notes_ == Notes::Shown) {
        slot.note = new Label({}, Label::Role::Caption);
        slot.note->setElided();
        slot.link =
            named(new Button({}, Button::Role::Link), QString("figureLink%1").arg(slots_.size()));
        slot.link->setStyleSheet("padding: 0; min-height: 0; font-size: 13px; text-align: left");
        for (QWidget* line : std::initializer_list<QWidget*>{slot.note, slot.link}) {
            line->setFixedHeight(20);
            column->addWidget(line);
        }
        connect(slot.link, &Button::clicked, this,
                [this, index = slots_.size()] { std::function(slots_[index].follow)(); });
    }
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
        Slot& slot = slots_[index];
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
            if (notes_ == Notes::Shown) {
                slot.follow = entry.follow;
                slot.note->setMessage(entry.note);
                slot.note->setTone(entry.noteTone);
                slot.note->setVisible(!entry.follow);
                slot.link->setMessage(entry.note);
                slot.link->setVisible(static_cast<bool>(entry.follow));
            }
        }
    }
}

} // namespace puzzlebox::ui
