#pragma once

#include "core/library/backup/restore.h"
#include "ui/library/library_dialog.h"

namespace puzzlebox::ui {

/// "Today 20:34 · daily"
Message backupWords(const Backup& backup);

class RestoreDialog : public LibraryDialog {
    Q_OBJECT

public:
    RestoreDialog(GameStore& store, const Backup& backup, QWidget* parent);

private:
    void restore(const QString& path);

    Job<Result<Restoration>> restoring_;
};

/// Tells of a damaged library, and offers what can be had back.
class RecoveryDialog : public LibraryDialog {
    Q_OBJECT

public:
    RecoveryDialog(GameStore& store, QWidget* parent);

private:
    void report(const Result<RecoveryReport>& recovery);

    Job<Result<RecoveryReport>> recovering_;
};

} // namespace puzzlebox::ui
