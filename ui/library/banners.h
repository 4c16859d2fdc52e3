#pragma once

#include "core/services/storage/game_store.h"
#include "ui/widgets/controls.h"

namespace puzzlebox::ui {

/// What the library has to say, in strips above every page.
class Banners : public QWidget {
    Q_OBJECT

public:
    explicit Banners(GameStore& store);

    bool offersUndo() const { return undo_->isVisible(); }
    /// An offer to undo lasts only while the player stays on the page of the deletion.
    void withdrawUndo();

private:
    QWidget* makeTroubleStrip();
    QWidget* makeRecoveryStrip();
    QWidget* makeRemarkStrip();
    void showRemark(const Message& remark, bool undoable);
    void offerRecovery();

    GameStore& store_;
    Label* remark_;
    Button* undo_;
    QWidget* remarkStrip_ = nullptr;
};

} // namespace puzzlebox::ui
