#pragma once

#include "core/base/result.h"

#include <QTemporaryDir>

namespace puzzlebox {

/// A scratch copy of a library's file, so that one which must not or cannot be
/// written can be read.
class LibraryCopy {
public:
    /// Mends the first page, without which SQLite reads nothing, if that is what it takes.
    Result<> take(const QString& original);
    QString path() const { return folder_.filePath("copy.sqlite"); }

private:
    Result<> copy(const QString& original) const;
    Result<> graftFirstPage() const;

    QTemporaryDir folder_;
};

} // namespace puzzlebox
