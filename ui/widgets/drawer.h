#pragma once

#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

/// A panel that takes the place of a game's side cards, where another program would open a dialog.
/// QWidget::close puts it away, so it may refuse in closeEvent.
class Drawer : public Card {
    Q_OBJECT

public:
    explicit Drawer(const Message& title);

signals:
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;
    /// Scrolls, between the title and whatever is then added to `body`.
    QVBoxLayout* contents() const { return contents_; }

private:
    QVBoxLayout* contents_;
};

} // namespace puzzlebox::ui
