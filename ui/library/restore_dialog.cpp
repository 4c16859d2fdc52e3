#include "ui/library/restore_dialog.h"

#include "ui/models/wording.h"

#include <QDir>

#include <array>

namespace puzzlebox::ui {
namespace {

constexpr Phrase restoringPhrase = PHRASE("backups", "Checking and restoring the games…");

Message madeWords(const Backup& backup) {
    return dateWords(backup.made.toMSecsSinceEpoch());
}

} // namespace

Message backupWords(const Backup& backup) {
    constexpr std::array kinds{PHRASE("backups", "daily"), PHRASE("backups", "before an update"),
                               PHRASE("backups", "before a deletion"),
                               PHRASE("backups", "damaged library"),
                               PHRASE("backups", "before another program replaced it")};
    return Message::joined({madeWords(backup), kinds[static_cast<int>(backup.kind)]});
}

RestoreDialog::RestoreDialog(GameStore& store, const Backup& backup, QWidget* parent)
    : LibraryDialog(store, Access::Write, PHRASE("backups", "Restore a backup"), parent) {
    say({PHRASE(
             "backups",
             "%1\n\nEvery game in this backup that is missing from your library comes back. The games that you have played since then stay."),
         backupWords(backup)},
        Tone::Plain,
        {{"confirm", PHRASE("backups", "Restore"), [this, path = backup.path] { restore(path); }}});
}

void RestoreDialog::restore(const QString& path) {
    run<Restoration>(
        restoring_, restoringPhrase,
        [path](Library& library, Budget& budget) { return restoreFrom(library, path, budget); },
        [this](const Result<Restoration>& done) {
            store().refresh();
            if (!done) {
                say(done.error(), Tone::Bad);
                return;
            }
            const Message added(COUNTED_PHRASE("backups", "%n game(s) restored."), done->added);
            if (!done->whole) {
                say(Message::joined(
                        {added,
                         PHRASE(
                             "backups",
                             "Part of this file could not be read. An older backup may have more.")},
                        "\n"),
                    Tone::Warning);
            } else {
                say(done->added > 0
                        ? added
                        : PHRASE("backups", "Your library already has every game in this backup."));
            }
        });
}

RecoveryDialog::RecoveryDialog(GameStore& store, QWidget* parent)
    : LibraryDialog(store, Access::Write, PHRASE("backups", "Recover your games"), parent) {
    const std::vector<Backup> sources = store.backups().recoverySources();
    const auto newest = std::ranges::find_if(
        sources, [](const Backup& each) { return each.kind != Backup::Kind::Damaged; });
    const bool wasDamaged = !sources.empty() && sources.front().kind == Backup::Kind::Damaged;
    const Message kept(
        wasDamaged
            ? PHRASE(
                  "backups",
                  "Your library was damaged. It has been set aside, and a new one is saving your games. The damaged file stays in %1")
            : PHRASE(
                  "backups",
                  "Your library is missing, and a new one is saving your games. Its backups are in %1"),
        QDir::toNativeSeparators(store.backups().folder()));
    const Message offer =
        newest == sources.end()
            ? PHRASE(
                  "backups",
                  "There is no backup yet. Recovery brings back every game that can still be read in the damaged file.")
            : Message(
                  PHRASE(
                      "backups",
                      "Recovery brings back every game that can still be read, and the rest from the newest backup (%1)."),
                  madeWords(*newest));
    say(Message::joined({kept, offer}, "\n\n"), Tone::Plain,
        {{"confirm", PHRASE("backups", "Recover my games"), [this] {
              run<RecoveryReport>(
                  recovering_, restoringPhrase, recover,
                  [this](const Result<RecoveryReport>& recovery) { report(recovery); });
          }}});
}

void RecoveryDialog::report(const Result<RecoveryReport>& recovery) {
    store().refresh();
    if (!recovery) {
        say(recovery.error(), Tone::Bad);
        return;
    }
    store().endRecovery();
    say(Message::joined(
        {{COUNTED_PHRASE("backups", "%n game(s) salvaged from the damaged file."),
          recovery->salvaged},
         recovery->backup ? Message(COUNTED_PHRASE("backups", "%n more came from the backup (%1)."),
                                    recovery->restored, madeWords(*recovery->backup))
                          : Message()},
        "\n"));
}

} // namespace puzzlebox::ui
