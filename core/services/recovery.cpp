#include "core/services/recovery.h"

namespace puzzlebox {

LibraryLink::LibraryLink(QString path, Catalog catalog)
    : path_(std::move(path)), catalog_(catalog) {
    if (!connect()) {
        standIn();
    }
}

Result<Library*> LibraryLink::writer() const {
    if (standingIn_) {
        return std::unexpected(cause_);
    }
    return library_.get();
}

Result<std::unique_ptr<Library>> LibraryLink::open() const {
    // A move must not wait for another program's import; it is saved afterwards.
    constexpr std::chrono::milliseconds patience(30);
    auto opened = Library::open(path_, catalog_, patience);
    if (!opened && opened.error().phrase() == damagedLibraryPhrase) {
        TRY(Backups(path_).archiveDamagedFile());
        return Library::open(path_, catalog_, patience);
    }
    return opened;
}

Result<> LibraryLink::connect() {
    auto opened = open();
    if (!opened) {
        return std::unexpected(cause_ = opened.error());
    }
    library_ = std::move(*opened);
    copy_.reset();
    standingIn_ = false;
    return {};
}

Result<> LibraryLink::replaceDamaged() {
    // Closed first: Windows cannot move an open file.
    library_.reset();
    Result<> replaced = Backups(path_).archiveDamagedFile();
    if (replaced) {
        replaced = connect();
    }
    if (!replaced) {
        cause_ = replaced.error();
        standIn();
    }
    return replaced;
}

void LibraryLink::standIn() {
    standingIn_ = true;
    if (copy_.emplace().take(path_)) {
        library_ = Library::open(copy_->path(), catalog_).value_or(nullptr);
    }
    if (!library_) {
        library_ = Library::open(Database::inMemory, catalog_).value();
    }
}

} // namespace puzzlebox
