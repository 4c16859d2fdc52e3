#pragma once

#include "core/games/sliding/solver/pattern_table.h"

#include <QString>

namespace puzzlebox::sliding {

/// Fills empty tables from a file. False if it is missing, damaged, or of another format.
bool loadTables(const QString& path, std::span<PatternTable> tables);

/// Replaces the file in one step. A failure is no error: the tables are built again next time.
void saveTables(const QString& path, std::span<const PatternTable> tables);

} // namespace puzzlebox::sliding
