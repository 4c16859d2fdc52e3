#pragma once

#include "core/base/budget.h"

#include <QString>

namespace puzzlebox {

/// What slow work is lent by its caller.
struct EngineContext {
    /// Usually unlimited, and there to cancel: a coach sets its own limits within it.
    Budget& budget;
    /// Where tables may be kept between runs. It need not exist, or be writable.
    QString cacheFolder;
};

} // namespace puzzlebox
