#pragma once

#include "core/model/settings.h"
#include "ui/widgets/controls.h"

class QVBoxLayout;

namespace puzzlebox::ui::maze {

/// So many new puzzles on one set of settings.
struct Batch {
    Settings settings;
    int count = 0;
};

/// The new puzzles of a booklet: a row for each size, which can be added and taken away.
class BatchList : public QWidget {
    Q_OBJECT

public:
    /// The first row starts on `current`, which is offered beside the presets.
    explicit BatchList(const Settings& current);

    std::vector<Batch> batches() const;

private:
    struct Row {
        QWidget* whole;
        Selector* settings;
        QSpinBox* count;
        Button* remove;
    };

    void addRow(int choice, int count);
    void removeRow(const QWidget* whole);
    void enableButtons();

    std::vector<Settings> choices_;
    std::vector<Row> rows_;
    QVBoxLayout* list_;
    Button* add_;
};

} // namespace puzzlebox::ui::maze
