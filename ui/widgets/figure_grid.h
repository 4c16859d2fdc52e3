#pragma once

#include "ui/widgets/controls.h"

#include <QGridLayout>

namespace puzzlebox::ui {

/// Captioned figures in equal columns.
class FigureGrid : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        Message label;
        Message value;
        Tone tone = Tone::Plain;
        /// Marks a new best.
        bool starred = false;
        /// Its tooltip.
        Message explanation;
        /// A line beneath the value. With `follow`, it is a link.
        Message note;
        Tone noteTone = Tone::Muted;
        std::function<void()> follow;
    };

    enum class Notes { None, Shown };

    explicit FigureGrid(int columns, Label::Role valueRole = Label::Role::Figure,
                        Notes notes = Notes::None);

    /// Cheap enough to call after every move: it reuses its labels.
    void setEntries(const std::vector<Entry>& entries);

private:
    struct Slot {
        QWidget* whole;
        Label* label;
        Label* value;
        QWidget* star;
        Label* note = nullptr;
        Button* link = nullptr;
        std::function<void()> follow;
    };

    void addSlot();

    int columns_;
    Label::Role valueRole_;
    Notes notes_;
    QGridLayout* grid_;
    std::vector<Slot> slots_;
};

} // namespace puzzlebox::ui
