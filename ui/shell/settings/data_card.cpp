#include "ui/shell/settings/data_card.h"

#include "ui/library/restore_dialog.h"
#include "ui/models/wording.h"
#include "ui/theme/icons.h"

#include <QDir>

namespace puzzlebox::ui {

DataCard::DataCard(Services& services)
    : store_(services.store),
      backups_(new ListModel<Backup>(
          [](const Backup& backup) {
              return ListRow{icon("history", Tone::Muted),
                             backupWords(backup),
                             {},
                             PHRASE("backups", "Restore")};
          },
          this)),
      deletion_(named(Label::paragraph({}, Label::Role::Muted), "lastDeletion")),
      undo_(named(new Button(PHRASE("settings", "Undo the deletion")), "undoLastDeletion")) {
    Label* path = Label::paragraph(Message(QDir::toNativeSeparators(services.folder.path())),
                                   Label::Role::Caption);
    path->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* restore =
        named(new ListView(backups_, PHRASE("backups", "Restore a backup"), 150), "backups");
    restore->setEmptyText(PHRASE("settings", "No backup yet"));
    connect(restore, &ListView::chosen, this, [this](const QModelIndex& index) {
        (new RestoreDialog(store_, backups_->at(index), this))->open();
    });
    body()->addWidget(new Label(PHRASE("settings", "Your data"), Label::Role::Heading));
    body()->addWidget(Label::paragraph(
        PHRASE("settings", "Games and preferences stay on this computer, in this folder:"),
        Label::Role::Muted));
    body()->addWidget(path);
    body()->addWidget(Label::paragraph(
        PHRASE(
            "settings",
            "A backup is made each day that you play, and before an update or a large deletion."),
        Label::Role::Muted));
    body()->addWidget(restore);
    body()->addWidget(deletion_);
    body()->addLayout(makeRow({undo_, stretch}));

    connect(undo_, &Button::clicked, &store_, &GameStore::undoDeletion);
    connect(&store_, &GameStore::changed, this, &DataCard::refresh);
}

void DataCard::refresh() {
    if (!isVisible()) {
        return;
    }
    backups_->setItems(store_.backups().list());
    const Deletion last = store_.lastDeletion();
    deletion_->setMessage(
        {COUNTED_PHRASE("settings",
                        "Last deleted: %n game(s), %1. Deleted games are kept for %2 days."),
         last.count, dateWords(last.date), Deletion::daysKept});
    deletion_->setVisible(last.count > 0);
    undo_->setVisible(last.count > 0);
}

void DataCard::showEvent(QShowEvent* event) {
    refresh();
    Card::showEvent(event);
}

} // namespace puzzlebox::ui
