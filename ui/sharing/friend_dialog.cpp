#include "ui/sharing/friend_dialog.h"

#include "ui/models/wording.h"
#include "ui/results/figures.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

FriendDialog::FriendDialog(const GameUi& entry, const Session& theirs, QWidget* parent)
    : QDialog(parent) {
    const Message title = PHRASE("share", "A friend's game");
    const Summary summary = theirs.summary();
    setObjectName("friend");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title.text());
    auto* cancel = named(new Button(PHRASE("controls", "Cancel")), "close");
    auto* watch = named(new Button(PHRASE("share", "Watch it")), "watchFriend");
    auto* attempt = named(new Button(entry.tryPuzzle, Button::Role::Primary), "tryFriend");
    QVBoxLayout* column = makeColumn(
        {new Label(title, Label::Role::Heading),
         Label::paragraph(Message::joined({theirs.info().title, theirs.settings().title(),
                                           outcomeWords(summary.outcome)}),
                          Label::Role::Strong),
         Label::paragraph(headlineWords(theirs.info(), summary.metrics)),
         Label::paragraph(
             PHRASE(
                 "share",
                 "Watching gives the solution away. If this is today's puzzle, try it first, and your attempt counts."),
             Label::Role::Muted)},
        gap::small);
    column->addSpacing(gap::small);
    column->addLayout(makeRow({stretch, cancel, watch, attempt}));
    column->setContentsMargins(QMargins() + gap::large);
    setLayout(column);
    setMinimumWidth(440);
    attempt->setDefault(true);
    attempt->setFocus();

    connect(cancel, &Button::clicked, this, &QDialog::reject);
    for (Button* answer : {watch, attempt}) {
        connect(answer, &Button::clicked, this, &QDialog::accept);
    }
    connect(watch, &Button::clicked, this, &FriendDialog::watchChosen);
    connect(attempt, &Button::clicked, this, &FriendDialog::tryChosen);
}

} // namespace puzzlebox::ui
