#pragma once

#include "core/library/tables/migration.h"

namespace puzzlebox {

/// The library's tables, version by version. A released entry is never edited: a change adds one.
std::span<const SchemaStep> librarySchema();
/// From this version on, the tables that hold games can be read as they are.
inline constexpr std::size_t oldestReadableSchema = 2;

} // namespace puzzlebox
