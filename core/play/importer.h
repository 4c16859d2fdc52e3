#pragma once

#include "core/base/written_date.h"
#include "core/play/record.h"

namespace puzzlebox {

/// A finished game from another program's file.
struct ForeignGame {
    /// Without an id, an origin or dates, which the library gives it.
    Record record;
    WrittenDate finished;
    /// Whether the file's own figure for its time was wrong.
    bool timeRepaired = false;
};

/// Reads a JSON list that another program wrote, one game an entry.
class Importer {
public:
    virtual ~Importer() = default;

    /// A quick look, which should also claim a damaged entry, so that `read` can say what is wrong.
    virtual bool recognises(const QJsonObject& entry) const = 0;
    /// The same entry must always give the same puzzle and events: they are how a second import
    /// knows the game.
    virtual Result<ForeignGame> read(const QJsonObject& entry) const = 0;
};

} // namespace puzzlebox
