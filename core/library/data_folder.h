#pragma once

#include <QString>

namespace puzzlebox {

/// Where a player's files are: the platform's own folders, or all in the one given by --data-dir.
class DataFolder {
public:
    explicit DataFolder(const QString& chosen = {});

    const QString& path() const { return path_; }
    const QString& cache() const { return cache_; }
    QString library() const { return path_ + "/library.sqlite"; }
    QString preferences() const { return path_ + "/preferences.ini"; }

private:
    QString path_;
    QString cache_;
};

} // namespace puzzlebox
