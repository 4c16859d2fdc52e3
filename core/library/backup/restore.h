#pragma once

#include "core/library/library.h"

/// Restoring adds the games that a library lacks, and takes none away, so it is safe to repeat.
/// Once the budget is exhausted, it stops between two games and fails.
namespace puzzlebox {

struct Restoration {
    int added = 0;
    /// False if some of the file could not be read.
    bool whole = true;
};

/// From a backup, or from whatever can be read of a damaged library; the file is left untouched.
/// Every game goes through its rules, and also replaces an unreadable one of its id.
Result<Restoration> restoreFrom(Library& library, const QString& file, Budget& budget,
                                DeletedGames deleted = DeletedGames::Return);

struct RecoveryReport {
    int salvaged = 0;
    /// The newest backup that could be read, and the games that only it had.
    std::optional<Backup> backup;
    int restored = 0;
};

/// Fills the library that has taken a damaged one's place.
Result<RecoveryReport> recover(Library& library, Budget& budget);

} // namespace puzzlebox
