#pragma once

#include "core/library/library.h"

/// Both replace the file only once it is complete. They set the budget's progress, and fail with
/// `cancelledPhrase` once it is exhausted.
namespace puzzlebox {

struct ExportTally {
    int exported = 0;
    /// Why each game that had to be left out cannot be read, with its id.
    std::vector<Message> unreadable;
    /// Of a CSV file: cells that were too long for a spreadsheet.
    int emptyCells = 0;
};

inline constexpr Phrase emptyCellsPhrase = COUNTED_PHRASE(
    "export",
    "%n cell(s) had more than a spreadsheet can hold, and stayed empty. A JSON export has everything.");

/// Everything about these games, unfinished ones and group names included. It imports again.
Result<ExportTally> exportJson(Library& library, Catalog games, const QString& path,
                               Budget& budget);
/// One row a finished game, for a spreadsheet.
Result<ExportTally> exportCsv(Library& library, Catalog games, const QString& path, Budget& budget);

} // namespace puzzlebox
