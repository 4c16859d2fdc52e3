#include "ui/sharing/open_dialog.h"

#include "core/formats/code_text.h"
#include "core/services/input_classifier.h"
#include "ui/sharing/code_box.h"
#include "ui/widgets/layout.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace puzzlebox::ui {

OpenDialog::OpenDialog(const InputClassifier& classifier, QWidget* parent) : QDialog(parent) {
    const Message title = PHRASE("open", "Open a code or file");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title.text());
    auto* box = new CodeBox;
    box->setPlaceholderText(
        Message(
            PHRASE("open",
                   "Paste a code, a puzzle or an export here. The message around it may come too."))
            .text());
    Label* problem = named(Label::paragraph(), "problem");
    problem->setTone(Tone::Bad);
    auto* file = named(new Button(PHRASE("open", "Choose a file…")), "chooseFile");
    auto* cancel = named(new Button(PHRASE("controls", "Cancel")), "close");
    auto* go = named(new Button(PHRASE("open", "Open"), Button::Role::Primary), "confirm");
    QVBoxLayout* column =
        makeColumn({new Label(title, Label::Role::Heading), box, problem}, gap::small);
    column->addLayout(makeRow({file, stretch, cancel, go}));
    column->setContentsMargins(QMargins() + gap::large);
    setLayout(column);
    resize(560, 300);
    go->setDefault(true);
    go->setEnabled(false);

    connect(file, &Button::clicked, this, &OpenDialog::chooseFile);
    connect(cancel, &Button::clicked, this, &QDialog::reject);
    connect(box, &QPlainTextEdit::textChanged, this, [box, go, problem] {
        go->setEnabled(!box->document()->isEmpty());
        problem->setMessage({});
    });
    connect(go, &Button::clicked, this, [=, this] {
        const Result<Input> input = classifier.text(box->toPlainText());
        if (!input) {
            problem->setMessage(input.error());
            return;
        }
        accept();
        emit inputChosen(*input);
    });
    if (const QString copied = QGuiApplication::clipboard()->text();
        findCode(toUtf8(copied)).value_or(std::nullopt)) {
        box->setPlainText(copied);
        box->selectAll();
    }
    box->setFocus();
}

void OpenDialog::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(this, {}, {},
                                                      tr("Codes, puzzles and exports") +
                                                          " (*.puzzlebox *.json *.jsonl *.txt);;" +
                                                          tr("All files") + " (*)");
    if (!path.isEmpty()) {
        accept();
        emit fileChosen(path);
    }
}

} // namespace puzzlebox::ui
