#pragma once

#include "core/library/exchange/import.h"
#include "ui/library/library_dialog.h"

namespace puzzlebox::ui {

/// Reads a file, shows what it would add, and merges it once the player agrees.
class ImportDialog : public LibraryDialog {
    Q_OBJECT

public:
    ImportDialog(GameStore& store, ImportSource source, QWidget* parent);

signals:
    void imported(const puzzlebox::Game& game);

private:
    void plan(std::optional<DateOrder> dateOrder);
    void preview(Result<ImportPlan> planned);
    void apply(const std::shared_ptr<const ImportPlan>& plan);

    ImportSource source_;
    Job<Result<ImportPlan>> planning_;
    Job<Result<ImportTally>> applying_;
};

} // namespace puzzlebox::ui
