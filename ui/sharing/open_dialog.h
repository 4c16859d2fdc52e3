#pragma once

#include "core/model/game.h"
#include "ui/widgets/controls.h"

#include <QDialog>

namespace puzzlebox::ui {

/// Asks for a code to be pasted, or a file to be chosen.
class OpenDialog : public QDialog {
    Q_OBJECT

public:
    /// `likely` is as for `recordInText`.
    OpenDialog(Catalog games, const Game* likely, QWidget* parent);

signals:
    // Both come once the dialog has closed.
    void recordChosen(const puzzlebox::Record& record);
    void fileChosen(const QString& path);

private:
    void chooseFile();
};

} // namespace puzzlebox::ui
