#pragma once

#include "core/library/tables/packed_game.h"

#include <QTemporaryFile>

namespace puzzlebox {

/// Games that wait in a temporary file, so that an import need not fit into memory. All are
/// written before any is read.
class GameSpool {
public:
    /// The file goes into `folder` if it can: the system's own for such files may be in memory.
    explicit GameSpool(const QString& folder);

    Result<> add(const PackedGame& game);
    /// Starts reading, from the first game.
    Result<> rewind();
    Result<PackedGame> next();

private:
    std::unexpected<Message> noRoom() const;

    QString folder_;
    QTemporaryFile file_;
};

} // namespace puzzlebox
