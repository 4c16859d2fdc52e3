#include "ui/library/export_dialog.h"

#include "ui/widgets/dialogs.h"

#include <QDate>
#include <QDir>

namespace puzzlebox::ui {

ExportDialog::ExportDialog(GameStore& store, const std::vector<const Game*>& games, Format format,
                           const QString& path, QWidget* parent)
    : LibraryDialog(store, Access::Read, PHRASE("history", "Export"), parent) {
    run<ExportTally>(
        writing_, PHRASE("history", "Writing the file…"),
        [=](Library& library, Budget& budget) {
            return (format == Format::Json ? exportJson : exportCsv)(library, games, path, budget);
        },
        [this, path](const Result<ExportTally>& tally) {
            if (!tally) {
                say(tally.error(), Tone::Bad);
                return;
            }
            std::vector<Message> lines{{COUNTED_PHRASE("history", "%n game(s) exported to %1"),
                                        tally->exported, QDir::toNativeSeparators(path)}};
            lines.insert(lines.end(), tally->unreadable.begin(), tally->unreadable.end());
            if (tally->emptyCells > 0) {
                lines.emplace_back(emptyCellsPhrase, tally->emptyCells);
            }
            say(Message::joined(lines, "\n\n"), lines.size() == 1 ? Tone::Plain : Tone::Warning);
        });
}

void askToExport(GameStore& store, const Game& current, QWidget* parent) {
    using Format = ExportDialog::Format;
    const QString title = Message(current.info().title).text();
    enum Kind { EveryGame, OneGame, Spreadsheet };
    const std::optional<SaveChoice> choice =
        askWhereToSave(parent, ExportDialog::tr("Export"),
                       "puzzlebox-" + QDate::currentDate().toString(Qt::ISODate),
                       {{ExportDialog::tr("Every game, whole"), "json"},
                        {ExportDialog::tr("%1, whole").arg(title), "json"},
                        {ExportDialog::tr("%1, for a spreadsheet").arg(title), "csv"}});
    if (!choice) {
        return;
    }
    std::vector games{&current};
    if (choice->kind == EveryGame) {
        games.assign(store.catalog().begin(), store.catalog().end());
    }
    (new ExportDialog(store, games, choice->kind == Spreadsheet ? Format::Csv : Format::Json,
                      choice->path, parent))
        ->open();
}

} // namespace puzzlebox::ui
