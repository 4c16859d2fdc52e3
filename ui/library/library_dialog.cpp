#include "ui/library/library_dialog.h"

namespace puzzlebox::ui {

LibraryDialog::LibraryDialog(GameStore& store, Access access, const Message& title, QWidget* parent)
    : QDialog(parent),
      store_(store),
      access_(access),
      text_(named(Label::paragraph(), "text")),
      progress_(new ProgressRow),
      answers_(makeRow({})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title.text());
    text_->setAlignment(Qt::AlignTop);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QVBoxLayout* column =
        makeColumn({new Label(title, Label::Role::Heading), scrolled(text_), progress_});
    column->setStretch(1, 1);
    column->addLayout(answers_);
    column->setContentsMargins(QMargins() + gap::large);
    setLayout(column);
    resize(560, 380);
    connect(progress_, &ProgressRow::cancelled, this, &QDialog::reject);
}

void LibraryDialog::say(const Message& text, Tone tone, const std::vector<Answer>& answers) {

    text_->setMessage(text);
    text_->setTone(tone);
    clearLayout(answers_);
    answers_->addStretch();
    Button* last = named(
        new Button(answers.empty() ? PHRASE("controls", "Close") : PHRASE("controls", "Cancel")),
        "close");
    connect(last, &Button::clicked, this, &QDialog::reject);
    answers_->addWidget(last);
    for (const Answer& answer : answers) {
        last = named(new Button(answer.label, Button::Role::Primary), answer.name);
        connect(last, &Button::clicked, this, answer.run);
        answers_->addWidget(last);
    }
    last->show();
    last->setDefault(true);
    last->setFocus();
}

} // namespace puzzlebox::ui
