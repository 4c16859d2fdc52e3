#pragma once

#include "core/library/tables/database.h"

#include <span>

namespace puzzlebox {

inline constexpr Phrase newerLibraryPhrase =
    PHRASE("library", "“%1” was written by a newer version of Puzzlebox, and was left untouched.");

/// The statements that lead from one version to the next.
using SchemaStep = std::vector<const char*>;

/// Fails for a file that is newer than `newest`, or is another program's.
Result<std::size_t> schemaVersion(Database& database, std::size_t newest);

/// Brings a file to the version `migrations.size()` in one transaction; an empty file has version
/// 0. `safeguard` runs first if there is anything to lose, and stops it by failing. A newer file,
/// or another program's, is refused untouched.
Result<> migrate(Database& database, std::span<const SchemaStep> migrations,
                 const std::function<Result<>()>& safeguard);

} // namespace puzzlebox
