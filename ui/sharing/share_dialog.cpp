#include "ui/sharing/share_dialog.h"

#include "core/formats/text_file.h"
#include "core/model/share_code.h"
#include "ui/sharing/code_box.h"
#include "ui/sharing/result_export.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layout.h"

#include <QBuffer>
#include <QButtonGroup>
#include <QClipboard>
#include <QDate>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>

namespace puzzlebox::ui {

ShareDialog::ShareDialog(const GameUi& entry, const Session& session, QWidget* parent)
    : QDialog(parent),
      fileName_(toQString(entry.game.info().id) + '-' + QDate::currentDate().toString(Qt::ISODate) +
                '.' + codeFileSuffix),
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
    if (session.isOver()) {
        column->addLayout(makeResultRow(entry, session));
    }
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
    connect(puzzle, &Button::clicked, this, [this, code = puzzleCode(entry.game, session)] {
        offer(code, PHRASE("share",
                           "Whoever pastes this code into Puzzlebox gets the very same puzzle."));
    });
    connect(
        whole, &Button::clicked, this,
        [this, code = session.isOver() ? gameCode(entry.game, session) : ""] {
            offer(
                code,
                PHRASE(
                    "share",
                    "Whoever pastes this code into Puzzlebox can watch your game, and then try to beat it."));
        });
    connect(copy_, &Button::clicked, this,
            [this] { copy(toQString(code_), PHRASE("share", "The code is copied.")); });
    connect(save_, &Button::clicked, this,
            [this] { save(fileName_, {"Puzzlebox", codeFileSuffix}, (code_ + '\n').c_str()); });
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

QLayout* ShareDialog::makeResultRow(const GameUi& entry, const Session& session) {
    auto* line =
        named(new Button(PHRASE("share", "Copy my result, with the code"), Button::Role::Link),
              "copyResult");
    auto* picture = named(new Button(PHRASE("share", "Save it as a picture…"), Button::Role::Link),
                          "savePicture");
    const std::shared_ptr<const Session> played = session.clone();
    connect(line, &Button::clicked, this, [this, &entry, played] {
        copy(resultLine(entry.game, *played), PHRASE("share", "The result is copied."));
    });
    connect(picture, &Button::clicked, this, [this, &entry, played] {
        QBuffer bytes;
        resultPicture(entry, *played).save(&bytes, "PNG");
        save(QFileInfo(fileName_).completeBaseName() + ".png", {"PNG", "png"}, bytes.data());
    });
    return makeRow({line, picture, stretch});
}

void ShareDialog::copy(const QString& text, const Message& remark) {
    QGuiApplication::clipboard()->setText(text);
    accept();
    emit shared(remark);
}

void ShareDialog::save(const QString& name, const FileKind& kind, const QByteArray& contents) {
    const std::optional<SaveChoice> choice = askWhereToSave(this, windowTitle(), name, {kind});
    if (!choice) {
        return;
    }
    const QString& path = choice->path;
    if (const Result<> saved = saveFile(path, contents); !saved) {
        showError(this, saved.error());
        return;
    }
    accept();
    emit shared({PHRASE("share", "Saved as %1"), QDir::toNativeSeparators(path)});
}

void offerToShare(Page& page, const GameUi& entry, const Session& session) {
    auto* dialog = new ShareDialog(entry, session, &page);
    QObject::connect(dialog, &ShareDialog::shared, &page, &Page::announce);
    dialog->open();
}

} // namespace puzzlebox::ui
