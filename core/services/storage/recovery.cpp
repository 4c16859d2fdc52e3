#include "core/services/storage/recovery.h"

#include "core/services/job.h"

#include <QDir>
#include <QFile>

#include <sys/stat.h>

namespace puzzlebox {

Recovery::Recovery(QString path, Catalog catalog) : path_(std::move(path)), catalog_(catalog) {
    worker_.setMaxThreadCount(1);
    worker_.setExpiryTimeout(-1);
    if (const Result<> connected = connect(); !connected) {
        cause_ = connected.error();
        openSubstitute();
    }
}

/// On Windows it is the same for all files, and an open library cannot be replaced.
Recovery::FileIdentity Recovery::identityOf([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    if (struct stat status{}; stat(QFile::encodeName(path).constData(), &status) == 0) {
        return {status.st_dev, status.st_ino};
    }
#endif
    return {};
}

Result<Library*> Recovery::writer() const {
    if (wasReplaced()) {
        return failure(busyLibraryPhrase, QDir::toNativeSeparators(path_));
    }
    return isConnected() ? Result<Library*>(library_.get()) : std::unexpected(cause_);
}

void Recovery::runInBackground(const Work& work, const std::function<void(const Result<>&)>& done) {
    runOn(worker_, [this, work, done, file = file_] {
        done([&]() -> Result<> {
            if (identityOf(path_) != file) {
                return failure(busyLibraryPhrase, QDir::toNativeSeparators(path_));
            }
            if (!background_) {
                TRY_LET(opened, Library::open(path_, catalog_));
                background_ = std::move(opened);
            }
            return work(*background_);
        }());
    });
}

void Recovery::closeBackground() {
    runOn(worker_, [this] { background_.reset(); });
    worker_.waitForDone();
}

Result<> Recovery::connect() {
    // A move must not wait for another program's import; it is saved afterwards.
    constexpr std::chrono::milliseconds patience(30);
    auto opened = Library::open(path_, catalog_, patience);
    if (!opened && opened.error().phrase() == damagedLibraryPhrase) {
        TRY(Backups(path_).archiveDamagedFile());
        opened = Library::open(path_, catalog_, patience);
    }
    TRY(opened);
    library_ = std::move(*opened);
    copy_.reset();
    cause_ = {};
    file_ = identityOf(path_);
    log_ = identityOf(path_ + "-wal");
    return {};
}

Result<> Recovery::rescueReplaced() {
    TRY(library_->backUp(Backup::Kind::Replaced));
    const std::vector<Backup> backups = Backups(path_).list();
    toMerge_ = std::ranges::find(backups, Backup::Kind::Replaced, &Backup::kind)->path;
    library_.reset();
    // Our log would write the old file's pages into the new one.
    if (identityOf(path_ + "-wal") == log_) {
        QFile::remove(path_ + "-wal");
        QFile::remove(path_ + "-shm");
    }
    return {};
}

Result<> Recovery::reconnect(bool damaged) {
    closeBackground();
    Result<> done;
    if (wasReplaced()) {
        TRY(rescueReplaced());
    } else if (damaged) {
        // Closed first: Windows cannot move an open file.
        library_.reset();
        done = Backups(path_).archiveDamagedFile();
    }
    done = done ? connect() : done;
    if (!done) {
        cause_ = done.error();
    }
    if (!library_) {
        openSubstitute();
    }
    return done;
}

void Recovery::openSubstitute() {
    if (copy_.emplace().take(path_)) {
        library_ = Library::open(copy_->path(), catalog_).value_or(nullptr);
    }
    if (!library_) {
        library_ = Library::open(Database::inMemory, catalog_).value();
    }
}

} // namespace puzzlebox
