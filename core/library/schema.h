#pragma once

#include "core/library/database.h"

namespace puzzlebox {

/// Creates the tables in a new file. A newer library, or another program's file, is refused
/// untouched.
Result<> prepareSchema(Database& database);

} // namespace puzzlebox
