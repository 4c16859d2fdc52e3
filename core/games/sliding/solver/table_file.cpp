#include "core/games/sliding/solver/table_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <bit>

namespace puzzlebox::sliding {
namespace {

/// In the machine's byte order, like the tables, so that a file of the other order is refused.
struct FileHeader {
    std::uint64_t signature = 0x5345'4c42'4154'4250; // "PBTABLES"
    /// Raise it with any change to the numbering or the meaning of entries.
    std::uint64_t version = 1;
    std::uint64_t checksum = 0;

    bool operator==(const FileHeader&) const = default;
};

FileHeader headerFor(std::span<const PatternTable> tables) {
    FileHeader header;
    // Each step is invertible, so a change to any one word changes the result.
    const auto mix = [&](std::uint64_t word) {
        header.checksum = std::rotl((header.checksum ^ word) * 0x9e3779b97f4a7c15U, 29) + 1;
    };
    for (const PatternTable& table : tables) {
        for (const Tile tile : table.tiles()) {
            mix(tile);
        }
        for (const std::uint64_t word : table.words()) {
            mix(word);
        }
    }
    return header;
}

template <class Item>
bool readInto(QFile& file, std::span<Item> items) {
    const auto size = static_cast<qint64>(items.size_bytes());
    return file.read(reinterpret_cast<char*>(items.data()), size) == size;
}

template <class Item>
void writeFrom(QSaveFile& file, std::span<const Item> items) {
    file.write(reinterpret_cast<const char*>(items.data()),
               static_cast<qint64>(items.size_bytes()));
}

} // namespace

bool loadTables(const QString& path, std::span<PatternTable> tables) {
    QFile file(path);
    FileHeader header;
    if (!file.open(QIODevice::ReadOnly) || !readInto(file, std::span(&header, 1))) {
        return false;
    }
    for (PatternTable& table : tables) {
        if (!readInto(file, table.words())) {
            return false;
        }
    }
    return file.atEnd() && header == headerFor(tables);
}

void saveTables(const QString& path, std::span<const PatternTable> tables) {
    QSaveFile file(path);
    if (!QFileInfo(path).dir().mkpath(".") || !file.open(QIODevice::WriteOnly)) {
        return;
    }
    const FileHeader header = headerFor(tables);
    writeFrom(file, std::span(&header, 1));
    for (const PatternTable& table : tables) {
        writeFrom(file, table.words());
    }
    // After a failed write, this discards the file.
    file.commit();
}

} // namespace puzzlebox::sliding
