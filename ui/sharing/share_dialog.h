#pragma once

#include "core/model/game.h"
#include "ui/actions/page.h"

#include <QDialog>

namespace puzzlebox::ui {

class CodeBox;

/// The code of a puzzle, or of a game that is over, to be copied or saved as a file.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    ShareDialog(const Game& game, const Session& session, QWidget* parent);

signals:
    /// What to tell the player.
    void shared(const puzzlebox::Message& message);

private:
    void offer(const std::string& code, const Message& purpose);
    void copy();
    void save();

    QString fileName_;
    std::string code_;
    Label* purpose_;
    CodeBox* box_;
    Button* copy_;
    Button* save_;
};

void offerToShare(Page& page, const Game& game, const Session& session);

} // namespace puzzlebox::ui
