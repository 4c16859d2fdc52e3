#pragma once

#include "core/model/session.h"

namespace puzzlebox {

/// One event a line, as the library keeps them.
QByteArray packEvents(const std::vector<Event>& events);
Result<std::vector<Event>> unpackEvents(const QByteArray& lines);

/// All but the id and the settings, in one value: a list's time goes with its number of columns.
QByteArray packSummary(const Summary& summary);
/// A damaged one has no metrics.
Summary unpackSummary(const QByteArray& bytes);

/// A game that has gone through its rules, in a tenth of the memory that its Session takes.
struct PackedGame {
    PackedGame() = default;
    explicit PackedGame(const Session& session);

    /// Without its events.
    Record record;
    QByteArray events;
    Summary summary;
    std::int64_t puzzleHash = 0;
};

} // namespace puzzlebox
