#pragma once

#include "core/model/record.h"

#include <span>

namespace puzzlebox::sliding {

/// Makes runs of the tiles that moved the same way at the same time, as those of one click do.
void joinRuns(std::span<Event> events);

/// For moves whose times were not kept.
void spreadEvenly(std::span<Event> events, Millis first, Millis last);

} // namespace puzzlebox::sliding
