#pragma once

#include <QPointer>
#include <QStackedWidget>

namespace puzzlebox::ui {

/// The column beside a board. It shows its cards, or one drawer in their place.
class SidePanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit SidePanel(QWidget* cards);

    /// With neither cards nor a drawer, the panel leaves its room to the board.
    void setCardsShown(bool shown);

    /// Null if none is open.
    QWidget* drawer() const { return drawer_; }
    /// Returns false, and deletes `panel`, if the drawer that is open refuses to close.
    bool openDrawer(QWidget* panel);
    bool closeDrawer();

signals:
    void drawerOpened();
    /// Not for a drawer that gave way to another.
    void drawerClosed();

private:
    void refresh();

    QPointer<QWidget> drawer_;
    bool cardsShown_ = true;
};

} // namespace puzzlebox::ui
