#pragma once

#include "core/base/names.h"
#include "core/library/tables/database.h"
#include "core/library/tables/migration.h"

#include <QDateTime>

namespace puzzlebox {

struct Backup {
    /// `Damaged` is not a copy but a library that was set aside. It is never deleted. `Replaced` is
    /// what the window had open when another program replaced or removed the file.
    enum class Kind { Daily, Migration, Deletion, Damaged, Replaced };

    QString path;
    Kind kind = Kind::Daily;
    /// In local time.
    QDateTime made;
};

/// The folder of copies beside a library. A file's name says when and why it was made.
class Backups {
public:
    explicit Backups(const QString& libraryPath);

    const QString& folder() const { return folder_; }
    /// Newest first.
    std::vector<Backup> list() const;
    bool hasDaily(QDate day) const;

    /// A copy gets its name only once it is whole and on the disk. Only then do older ones of its
    /// kind make room: seven stay, and of the daily ones also the last of three earlier months.
    Result<> make(Database& library, Backup::Kind kind,
                  const QDateTime& now = QDateTime::currentDateTime()) const;

    /// Moves a damaged library, which must be closed, into the folder.
    Result<> archiveDamagedFile() const;
    /// For a library that has gone altogether.
    Result<> awaitRecovery() const;
    /// From either of those until `endRecovery`, across restarts.
    bool awaitsRecovery() const;
    void endRecovery() const;
    /// What to restore after damage, in order: each library set aside since the last recovery, and
    /// then the copies, newest first.
    std::vector<Backup> recoverySources() const;

private:
    QString freshPath(Backup::Kind kind, QDateTime now) const;
    QString recoveryNote() const { return folder_ + "/recovery-pending.txt"; }
    void rotate(Backup::Kind kind, const QString& justMade) const;

    QString library_;
    QString folder_;
};

} // namespace puzzlebox
