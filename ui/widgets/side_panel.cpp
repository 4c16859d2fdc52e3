#include "ui/widgets/side_panel.h"

#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

SidePanel::SidePanel(QWidget* cards) {
    setFixedWidth(sidePanelWidth);
    addWidget(cards);
}

void SidePanel::setCardsShown(bool shown) {
    cardsShown_ = shown;
    refresh();
}

bool SidePanel::openDrawer(QWidget* panel) {
    if (!closeDrawer()) {
        delete panel;
        return false;
    }
    drawer_ = panel;
    refresh();
    setCurrentIndex(addWidget(panel));
    // Queued, because a widget announces its end before pointers to it are cleared.
    const auto noteEnd = [this] {
        if (!drawer_) {
            refresh();
            emit drawerClosed();
        }
    };
    connect(panel, &QObject::destroyed, this, noteEnd, Qt::QueuedConnection);
    emit drawerOpened();
    return true;
}

bool SidePanel::closeDrawer() {
    if (drawer_ && !drawer_->close()) {
        return false;
    }
    drawer_.clear();
    setCurrentIndex(0);
    refresh();
    return true;
}

void SidePanel::refresh() {
    setVisible(drawer_ || cardsShown_);
}

} // namespace puzzlebox::ui
