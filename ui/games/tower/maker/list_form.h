#pragma once

#include "ui/games/tower/maker/params_form.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

#include <QGridLayout>
#include <QSpinBox>

namespace puzzlebox::ui::tower {

/// Edits `value` in place.
template <class Number>
QSpinBox* numberBox(const Message& label, Number& value, int low, int high,
                    const QString& suffix = {}) {
    QSpinBox* box = makeSpinBox(label, low, high, static_cast<int>(value), 80, suffix);
    QObject::connect(box, &QSpinBox::valueChanged, box, [&value](int number) { value = number; });
    return box;
}

/// Rows of controls for a list, with buttons that add and remove rows.
template <class Row>
class ListForm final : public QWidget {
public:
    using Controls = std::function<std::vector<QWidget*>(Row&)>;

    /// `rows` is a part of `params`, which this keeps alive.
    ListForm(const Message& title, SharedParams params, std::vector<Row>& rows, int most,
             std::vector<Message> headers, Controls controls)
        : params_(std::move(params)),
          rows_(rows),
          most_(most),
          headers_(std::move(headers)),
          controls_(std::move(controls)),
          add_(named(new Button(PHRASE("controls", "Add"), Button::Role::Link), "add")),
          grid_(new QGridLayout) {
        QVBoxLayout* column = makeColumn(
            {asWidget(makeRow({new Label(title, Label::Role::Strong), add_, stretch}))}, 2);
        column->addLayout(grid_);
        grid_->setSpacing(4);
        grid_->setColumnStretch(static_cast<int>(headers_.size()) + 1, 1);
        setLayout(column);
        connect(add_, &Button::clicked, this, [this] {
            change([this] { rows_.push_back(rows_.empty() ? Row() : rows_.back()); });
        });
        change([] {});
    }

private:
    /// The controls refer into the list, so they fall silent before it moves.
    void change(const std::function<void()>& edit) {
        for (int index = 0; index < grid_->count(); ++index) {
            grid_->itemAt(index)->widget()->blockSignals(true);
        }
        clearLayout(grid_);
        edit();
        add_->setEnabled(std::ssize(rows_) < most_);
        for (int column = 0; column < std::ssize(headers_) && !rows_.empty(); ++column) {
            grid_->addWidget(new Label(headers_[column], Label::Role::Caption), 0, column);
        }
        for (int index = 0; index < std::ssize(rows_); ++index) {
            auto* remove = named(new Button(icon("trash", Tone::Muted), PHRASE("tower", "Remove"),
                                            Button::Role::Quiet),
                                 "remove");
            connect(remove, &Button::clicked, this,
                    [this, index] { change([&] { rows_.erase(rows_.begin() + index); }); });
            int column = 0;
            for (QWidget* control : controls_(rows_[index])) {
                grid_->addWidget(control, index + 1, column++);
            }
            grid_->addWidget(remove, index + 1, column);
        }
    }

    SharedParams params_;
    std::vector<Row>& rows_;
    int most_;
    std::vector<Message> headers_;
    Controls controls_;
    Button* add_;
    QGridLayout* grid_;
};

} // namespace puzzlebox::ui::tower
