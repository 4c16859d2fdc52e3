#include "ui/library/unsaved_games.h"

#include "ui/models/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layout.h"

#include <QDir>
#include <QMessageBox>

namespace puzzlebox::ui {

bool settleUnsavedGames(GameStore& store, QWidget* parent) {
    const SaveQueue& unsaved = store.unsaved();
    if (unsaved.isEmpty()) {
        return true;
    }
    const auto text = [](const Message& message) { return message.text(); };
    QMessageBox box(parent);
    box.setWindowTitle(text(applicationName));
    box.setTextFormat(Qt::PlainText);
    box.setText(text(Message::joined(
        {store.saveError(),
         {COUNTED_PHRASE(
              "store",
              "Quitting now loses the latest moves of %n game(s). A file on another disk can keep them, to be imported later."),
          unsaved.size()}},
        "\n\n")));
    QPushButton* keep = named(
        box.addButton(text(PHRASE("share", "Save as a file…")), QMessageBox::AcceptRole), "keep");
    const QPushButton* quit =
        named(box.addButton(text(PHRASE("store", "Quit anyway")), QMessageBox::DestructiveRole),
              "confirm");
    const QPushButton* again =
        named(box.addButton(text(PHRASE("store", "Try again")), QMessageBox::ActionRole), "again");
    box.addButton(text(PHRASE("controls", "Cancel")), QMessageBox::RejectRole);
    box.setDefaultButton(keep);
    box.exec();
    if (box.clickedButton() == again) {
        return settleUnsavedGames(store, parent);
    }
    if (box.clickedButton() != keep) {
        return box.clickedButton() == quit;
    }
    const std::optional<SaveChoice> choice = askWhereToSave(
        parent, box.windowTitle(), "puzzlebox-unsaved", {{"JSON", "json"}}, QDir::homePath());
    if (!choice) {
        return false;
    }
    const Result<> written = unsaved.exportTo(choice->path, store.catalog());
    if (!written) {
        showError(parent, written.error());
    }
    return written.has_value();
}

} // namespace puzzlebox::ui
