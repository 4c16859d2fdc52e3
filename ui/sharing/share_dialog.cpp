#include "ui/sharing/share_dialog.h"

#include "core/formats/text_file.h"
#include "core/model/share_code.h"
#include "ui/sharing/code_box.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layout.h"

#include <QButtonGroup>
#include <QClipboard>
#include <QDate>
#include <QDir>
#include <QGuiApplication>

namespace puzzlebox::ui {

ShareDialog::ShareDialog(const Game& game, const Session& session, QWidget* parent)
    : QDialog(parent),
      fileName_(toQString(game.info().id) + '-' + QDate::currentDate().toString(Qt::ISODate) + '.' +
                codeFileSuffix),
      purpose_(named(Label::paragraph({}, Label::Role::Muted), "purpose")),
      box_(new CodeBox),
      copy_(named(new Button(PHRASE("share", "Copy the code")), "copyCode")),
      save_(named(new Button(PHRASE("share", "Save as a file…")), "saveCode")) {
    const Message title = PHRASE("share", "Share");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title.text());
    box_->setReadOnly(true);
    auto* puzzle =
        named(new Button(PHRASE("share", "The puzzle"), Button::Role::Tab), "sharePuzzle");
    auto* whole =
        named(new Button(PHRASE("share", "The whole game"), Button::Role::Tab), "shareGame");
    auto* cancel = named(new Button(PHRASE("controls", "Cancel")), "close");
    QVBoxLayout* column = makeColumn(
        {asWidget(makeRow({new Label(title, Label::Role::Heading), stretch, puzzle, whole})),
         purpose_, box_},
        gap::small);
    column->addLayout(makeRow({stretch, cancel, save_, copy_}));
    column->setContentsMargins(QMargins() + gap::large);
    setLayout(column);
    resize(560, 300);

    auto* tabs = new QButtonGroup(this);
    for (Button* tab : {puzzle, whole}) {
        tab->setCheckable(true);
        tab->setAutoDefault(false);
        tab->setVisible(session.isOver());
        tabs->addButton(tab);
    }
    connect(puzzle, &Button::clicked, this, [this, code = puzzleCode(game, session)] {
        offer(code, PHRASE("share",
                           "Whoever pastes this code into Puzzlebox gets the very same puzzle."));
    });
    connect(
        whole, &Button::clicked, this,
        [this, code = session.isOver() ? gameCode(game, session) : ""] {
            offer(
                code,
                PHRASE(
                    "share",
                    "Whoever pastes this code into Puzzlebox can watch your game, and then try to beat it."));
        });
    connect(copy_, &Button::clicked, this, &ShareDialog::copy);
    connect(save_, &Button::clicked, this, &ShareDialog::save);
    connect(cancel, &Button::clicked, this, &QDialog::reject);
    (session.isOver() ? whole : puzzle)->click();
}

void ShareDialog::offer(const std::string& code, const Message& purpose) {
    code_ = code;
    const bool fitsChat = code.size() <= longestChatCode;
    purpose_->setMessage(Message::joined(
        {purpose,
         fitsChat
             ? Message()
             : Message(
                   PHRASE("share",
                          "At %1 characters it is too long for most chats, so send it as a file."),
                   code.size())},
        "\n"));
    box_->setPlainText(toQString(code.substr(0, longestChatCode)) + (fitsChat ? "" : "…"));
    // Half of a code is of no use to anyone.
    box_->setEnabled(fitsChat);
    Button* advised = fitsChat ? copy_ : save_;
    for (Button* button : {copy_, save_}) {
        button->setRole(button == advised ? Button::Role::Primary : Button::Role::Plain);
    }
    advised->setDefault(true);
    advised->setFocus();
}

void ShareDialog::copy() {
    QGuiApplication::clipboard()->setText(toQString(code_));
    accept();
    emit shared(PHRASE("share", "The code is copied."));
}

void ShareDialog::save() {
    const std::optional<SaveChoice> choice =
        askWhereToSave(this, windowTitle(), fileName_, {{"Puzzlebox", codeFileSuffix}});
    if (!choice) {
        return;
    }
    const QString& path = choice->path;
    if (const Result<> saved = saveFile(path, (code_ + '\n').c_str()); !saved) {
        showError(this, saved.error());
        return;
    }
    accept();
    emit shared({PHRASE("share", "Saved as %1"), QDir::toNativeSeparators(path)});
}

void offerToShare(Page& page, const Game& game, const Session& session) {
    auto* dialog = new ShareDialog(game, session, &page);
    QObject::connect(dialog, &ShareDialog::shared, &page, &Page::announce);
    dialog->open();
}

} // namespace puzzlebox::ui
