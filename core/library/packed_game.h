#pragma once

#include "core/play/session.h"

namespace puzzlebox {

/// One event a line, as the library keeps them.
QByteArray packEvents(const std::vector<Event>& events);
Result<std::vector<Event>> unpackEvents(const QByteArray& lines);

/// A game that has gone through its rules, in a tenth of the memory that its Session takes.
struct PackedGame {
    explicit PackedGame(const Session& session);

    /// Without its events.
    Record record;
    QByteArray events;
    Summary summary;
};

} // namespace puzzlebox
