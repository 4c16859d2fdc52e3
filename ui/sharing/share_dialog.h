#pragma once

#include "core/model/game.h"
#include "ui/actions/page.h"
#include "ui/board/game_ui.h"
#include "ui/widgets/dialogs.h"

#include <QDialog>

namespace puzzlebox::ui {

class CodeBox;

/// The code of a puzzle, or of a game that is over, to be copied or saved as a file.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    ShareDialog(const GameUi& entry, const Session& session, QWidget* parent);

signals:
    /// What to tell the player.
    void shared(const puzzlebox::Message& message);

private:
    void offer(const std::string& code, const Message& purpose);
    QLayout* makeResultRow(const GameUi& entry, const Session& session);
    void copy(const QString& text, const Message& remark);
    void save(const QString& name, const FileKind& kind, const QByteArray& contents);

    QString fileName_;
    std::string code_;
    Label* purpose_;
    CodeBox* box_;
    Button* copy_;
    Button* save_;
};

void offerToShare(Page& page, const GameUi& entry, const Session& session);

} // namespace puzzlebox::ui
