#pragma once

#include "ui/board/game_ui.h"
#include "ui/widgets/drawer.h"

#include <QPointer>

class QAbstractButton;

namespace puzzlebox::ui {

/// How to play: a game's lessons, of which one is open, and then all its keys.
class HelpDrawer : public Drawer {
    Q_OBJECT

public:
    HelpDrawer(const GameUi& entry, Services& services);

    /// Shows the open lesson's scene, in place of the board. It ends with the drawer.
    QWidget* stage() const { return stage_; }

protected:
    /// Takes the arrows from the buttons, to turn the pages.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Section {
        QAbstractButton* heading;
        QWidget* contents;
    };

    void addSection(const Phrase& title, QWidget* section);
    QWidget* makeAllKeys() const;
    void turnTo(int index);

    const GameUi& entry_;
    Services& services_;
    QPointer<QWidget> stage_;
    std::vector<Section> sections_;
    Button* back_;
    Button* next_;
    int open_ = -1;
};

} // namespace puzzlebox::ui
