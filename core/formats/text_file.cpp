#include "core/formats/text_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace puzzlebox {

Result<QByteArray> decodeText(const QByteArray& bytes) {
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    const QString text = decoder.decode(bytes);
    if (decoder.hasError() || text.contains(QChar::Null)) {
        return failure(
            PHRASE("input", "This is not text in UTF-8. If it is text, save it as UTF-8."));
    }
    return text.toUtf8();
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
