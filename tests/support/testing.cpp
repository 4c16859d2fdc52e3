#include "tests/support/testing.h"

#include <QDateTime>
#include <QDir>
#include <QFile>

namespace puzzlebox::testing {

QString sourcePath(const QString& relative) {
    // A cross build's path has no drive.
    return QDir(QDir(QString::fromUtf8(PUZZLEBOX_SOURCE_DIR)).canonicalPath()).filePath(relative);
}

QString buildPath(const QString& relative) {
    return QDir(QString::fromUtf8(PUZZLEBOX_BINARY_DIR)).filePath(relative);
}

QString sharedDataPath(const QString& relative) {
    return sourcePath("../shared/data/" + relative);
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("Cannot read %s", qUtf8Printable(path));
    }
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& contents) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size()) {
        qFatal("Cannot write %s", qUtf8Printable(path));
    }
}

void pretendItIsNoon() {
    qputenv("TZ", "MID" + QByteArray::number(QDateTime::currentDateTimeUtc().time().hour() - 12));
}

} // namespace puzzlebox::testing
