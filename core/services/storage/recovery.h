#pragma once

#include "core/library/backup/library_copy.h"
#include "core/library/library.h"

#include <QThreadPool>

namespace puzzlebox {

/// Keeps hold of the library, whatever happens to its file. There is always something to read: the
/// library, or else a copy of it, or else an empty one.
class Recovery {
public:
    using Work = std::function<Result<>(Library&)>;

    Recovery(QString path, Catalog catalog);
    ~Recovery() { closeBackground(); }

    const QString& path() const { return path_; }
    bool isConnected() const { return cause_.isEmpty(); }
    Library& reader() const { return *library_; }
    /// Fails, with the cause, while something stands in for the library or its file has gone.
    Result<Library*> writer() const;
    /// Runs on a thread with a connection of its own, and so does `done`.
    void runInBackground(const Work& work, const std::function<void(const Result<>&)>& done);

    /// Another program has removed the open file, or put another in its place.
    bool wasReplaced() const { return isConnected() && identityOf(path_) != file_; }
    /// Opens the library again. A damaged one is archived, and a new one takes its place. A
    /// replaced one is first copied into the backups, for `takeCopyToMerge`.
    Result<> reconnect(bool damaged);
    QString takeCopyToMerge() { return std::exchange(toMerge_, {}); }

private:
    using FileIdentity = std::pair<quint64, quint64>;

    static FileIdentity identityOf(const QString& path);
    Result<> connect();
    Result<> rescueReplaced();
    void closeBackground();
    void openSubstitute();

    QString path_;
    Catalog catalog_;
    std::optional<LibraryCopy> copy_;
    std::unique_ptr<Library> library_;
    FileIdentity file_;
    FileIdentity log_;
    Message cause_;
    QString toMerge_;
    /// It stays open: opened afresh, it could meet a new file beside the old one's log.
    std::unique_ptr<Library> background_;
    QThreadPool worker_;
};

} // namespace puzzlebox
