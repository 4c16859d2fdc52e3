#pragma once

#include "core/library/exchange/export.h"
#include "ui/library/library_dialog.h"

namespace puzzlebox::ui {

/// Writes an export, and says what it holds.
class ExportDialog : public LibraryDialog {
    Q_OBJECT

public:
    enum class Format { Json, Csv };

    ExportDialog(GameStore& store, const std::vector<const Game*>& games, Format format,
                 const QString& path, QWidget* parent);

private:
    Job<Result<ExportTally>> writing_;
};

/// Asks for a file and a format, for every game or only for `current`, and exports.
void askToExport(GameStore& store, const Game& current, QWidget* parent);

} // namespace puzzlebox::ui
