#pragma once

#include "core/library/tables/database.h"
#include "core/model/session.h"

/// How one game lies in the library's tables.
namespace puzzlebox {

/// Its events have yet to go through the rules.
Result<Record> readRecordRows(Database& database, qint64 number);

/// Writes what is not stored yet, within the caller's transaction; a finished game is left as it
/// is. `events` are those of a finished game; an unfinished one has them in its record.
Result<> writeRecordRows(Database& database, const Record& record, const Summary& summary,
                         std::int64_t puzzleHash, const QByteArray& events);

} // namespace puzzlebox
