#include "core/library/backup/library_copy.h"

#include "core/formats/text_file.h"
#include "core/library/tables/schema.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace puzzlebox {
namespace {

// https://www.sqlite.org/fileformat.html
constexpr qsizetype pageSize = 4096;
constexpr qsizetype pageCountAt = 28;
/// Set in the first byte of a table's page, and clear in that of an index's.
constexpr char tablePageBit = 1;

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// How many pages are of the same kind in both files.
int likeness(const QByteArray& one, const QByteArray& other) {
    int same = 0;
    for (qsizetype at = pageSize; at < std::min(one.size(), other.size()); at += pageSize) {
        same += (one[at] & tablePageBit) == (other[at] & tablePageBit) ? 1 : 0;
    }
    return same;
}

/// A newer file stays as it is, since a migration would stop at any damage.
Result<> makeReadable(const QString& path) {
    Database database;
    TRY(database.open(path));
    TRY_LET(version, schemaVersion(database, librarySchema().size()));
    return version >= oldestReadableSchema
               ? Result<>()
               : migrate(database, librarySchema().first(oldestReadableSchema),
                         [] { return Result<>(); });
}

std::unexpected<Message> noScratchSpace() {
    return failure(PHRASE("library", "There is no room in the folder for temporary files."));
}

} // namespace

Result<> LibraryCopy::take(const QString& original) {
    TRY(copy(original));
    const Result<> opened = makeReadable(path());
    if (opened) {
        return {};
    }
    if (opened.error().phrase() == newerLibraryPhrase) {
        return failure(newerLibraryPhrase, QDir::toNativeSeparators(original));
    }
    // Afresh, since the attempt may have dropped the log.
    TRY(copy(original));
    TRY(graftFirstPage());
    if (!makeReadable(path())) {
        return failure(damagedLibraryPhrase, QDir::toNativeSeparators(original));
    }
    return {};
}

Result<> LibraryCopy::copy(const QString& original) const {
    if (QFile source(original); !source.open(QIODevice::ReadOnly)) {
        return std::unexpected(whyUnreadable(original));
    }
    if (!folder_.isValid()) {
        return noScratchSpace();
    }
    for (const char* suffix : {"", "-wal"}) {
        QFile::remove(path() + suffix);
        if (QFile::exists(original + suffix) &&
            !(QFile::copy(original + suffix, path() + suffix) &&
              QFile::setPermissions(path() + suffix, QFile::ReadOwner | QFile::WriteOwner))) {
            return noScratchSpace();
        }
    }
    return {};
}

/// The first page says where each table starts. That is the same in every library, since they are
/// made by the same statements, and in every backup, since it is vacuumed.
Result<> LibraryCopy::graftFirstPage() const {
    const QString plain = folder_.filePath("plain.sqlite");
    const QString vacuumed = folder_.filePath("vacuumed.sqlite");
    TRY(makeReadable(plain));
    if (Database database; !database.open(plain) || !database.run("VACUUM INTO ?", {vacuumed})) {
        return noScratchSpace();
    }
    QFile patient(path());
    if (!patient.open(QIODevice::ReadWrite)) {
        return noScratchSpace();
    }
    const QByteArray roots = patient.read(QFileInfo(plain).size());
    const QByteArray donor = std::max(bytesOf(plain), bytesOf(vacuumed),
                                      [&](const QByteArray& one, const QByteArray& other) {
                                          return likeness(one, roots) < likeness(other, roots);
                                      });
    // With a count of zero, SQLite goes by the file's size.
    const QByteArray page = donor.left(pageSize).replace(pageCountAt, 4, QByteArray(4, '\0'));
    if (!patient.seek(0) || patient.write(page) != pageSize ||
        !patient.resize(std::max(patient.size() / pageSize * pageSize, qint64{donor.size()}))) {
        return noScratchSpace();
    }
    return {};
}

} // namespace puzzlebox
