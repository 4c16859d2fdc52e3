#pragma once

#include "core/library/backup/library_copy.h"
#include "core/library/library.h"

namespace puzzlebox {

/// The window's hold on the library, whatever state its file is in. There is always something to
/// read: the library, or else a copy of it, or else an empty one.
class LibraryLink {
public:
    LibraryLink(QString path, Catalog catalog);

    bool isConnected() const { return !standingIn_; }
    Library& reader() const { return *library_; }
    /// Fails, with the cause, while something stands in for the library.
    Result<Library*> writer() const;

    /// Tries again to open the library. A damaged one is set aside, and a new one takes its place.
    Result<> connect();
    /// The same for damage that showed only in use.
    Result<> replaceDamaged();

private:
    Result<std::unique_ptr<Library>> open() const;
    void standIn();

    QString path_;
    Catalog catalog_;
    std::optional<LibraryCopy> copy_;
    std::unique_ptr<Library> library_;
    bool standingIn_ = true;
    Message cause_;
};

} // namespace puzzlebox
