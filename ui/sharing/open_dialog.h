#pragma once

#include "core/model/game.h"
#include "core/services/input_classifier.h"
#include "ui/widgets/controls.h"

#include <QDialog>

namespace puzzlebox::ui {

/// Asks for a code to be pasted, or a file to be chosen.
class OpenDialog : public QDialog {
    Q_OBJECT

public:
    OpenDialog(const InputClassifier& classifier, QWidget* parent);

signals:
    // Both come once the dialog has closed.
    void inputChosen(const puzzlebox::Input& input);
    void fileChosen(const QString& path);

private:
    void chooseFile();
};

} // namespace puzzlebox::ui
