#include "core/base/text_file.h"

#include "core/base/gb18030.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace puzzlebox {
namespace {

QStringConverter::Encoding likelyEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked;
    }
    // Our formats all start with an ASCII character, whose other byte in UTF-16 is zero.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return QStringConverter::Utf8;
}

std::optional<QString> fromUnicode(const QByteArray& bytes, QStringConverter::Encoding encoding) {
    QStringDecoder decoder(encoding);
    const QString text = decoder.decode(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

} // namespace

Result<QByteArray> decodeText(const QByteArray& bytes) {
    const QStringConverter::Encoding encoding = likelyEncoding(bytes);
    if (encoding == QStringConverter::Utf8 && bytes.isValidUtf8() && !bytes.contains('\0')) {
        return bytes.startsWith(utf8Mark) ? bytes.mid(utf8Mark.size()) : bytes;
    }
    std::optional<QString> text =
        encoding == QStringConverter::Utf8 ? fromGb18030(bytes) : fromUnicode(bytes, encoding);
    if (!text || text->contains(QChar::Null)) {
        return failure(PHRASE("input", "This is not text in UTF-8, UTF-16 or GB18030."));
    }
    QByteArray utf8 = text->remove(0, text->startsWith(QChar::ByteOrderMark) ? 1 : 0).toUtf8();
    utf8.squeeze();
    return utf8;
}

Result<QByteArray> readText(QIODevice& device, qint64 largest, QByteArray bytes) {
    if (!device.isSequential() && device.size() <= largest) {
        bytes.reserve(device.size());
    }
    while (device.size() <= largest && bytes.size() <= largest) {
        const QByteArray piece = device.read(1 << 20);
        if (piece.isEmpty()) {
            return decodeText(bytes);
        }
        bytes += piece;
    }
    return failure(inputTooLargePhrase, largest >> 20);
}

Result<QByteArray> readTextFile(const QString& path, qint64 largest) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return std::unexpected(whyUnreadable(path));
    }
    return readText(file, largest);
}

Message whyUnreadable(const QString& path) {
    const QFileInfo file(path);
    const QString shown = QDir::toNativeSeparators(path);
    if (!file.exists()) {
        return {PHRASE("input", "There is no file “%1”."), shown};
    }
    if (file.isDir()) {
        return {PHRASE("input", "“%1” is a folder, not a file."), shown};
    }
    return {PHRASE("input", "“%1” cannot be read: check its permissions."), shown};
}

Result<> saveFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    TRY(beginSaving(file));
    file.write(bytes);
    return finishSaving(file);
}

Result<> beginSaving(QSaveFile& file) {
    if (file.open(QIODevice::WriteOnly)) {
        return {};
    }
    const QFileInfo target(file.fileName());
    return unwritable(file.fileName(), target.isDir() ? PHRASE("export", "it is a folder")
                                       : target.dir().exists()
                                           ? PHRASE("export", "check its permissions")
                                           : PHRASE("export", "its folder does not exist"));
}

Result<> finishSaving(QSaveFile& file) {
    if (!file.flush() || !file.commit()) {
        return unwritable(
            file.fileName(),
            PHRASE("export", "the disk is full, or another program has the file open"));
    }
    return {};
}

std::unexpected<Message> unwritable(const QString& path, Phrase cause) {
    return failure(PHRASE("export", "“%1” cannot be written: %2."), QDir::toNativeSeparators(path),
                   cause);
}

} // namespace puzzlebox
