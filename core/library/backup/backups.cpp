#include "core/library/backup/backups.h"

#include "core/formats/text_file.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

#include <algorithm>

namespace puzzlebox {
namespace {

constexpr Names<Backup::Kind, 5> backupKindNames{
    {"daily", "migration", "deletion", "damaged", "replaced"}};
/// Without colons, which Windows does not allow.
constexpr QStringView stampFormat = u"yyyy-MM-dd_HH-mm-ss";

/// A write under full sync is the portable way to have SQLite flush the whole file.
Result<> verifyAndSync(const QString& path) {
    Database copy;
    TRY(copy.open(path));
    TRY(copy.checkIntegrity());
    TRY_LET(version, copy.scalar("PRAGMA user_version"));
    TRY(copy.run("PRAGMA synchronous = FULL"));
    return copy.run(QString("PRAGMA user_version = %1").arg(version.toInt()));
}

std::unexpected<Message> unmovable(const QString& path) {
    return failure(
        PHRASE("library", "“%1” cannot be written: the disk is full, or its folder is read-only."),
        QDir::toNativeSeparators(path));
}

} // namespace

Backups::Backups(const QString& libraryPath)
    : library_(libraryPath), folder_(QFileInfo(libraryPath).absolutePath() + "/backups") {}

std::vector<Backup> Backups::list() const {
    std::vector<Backup> backups;
    for (const QFileInfo& file :
         QDir(folder_).entryInfoList({"*.sqlite"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QString name = file.completeBaseName();
        const QDateTime made = QDateTime::fromString(name.left(stampFormat.size()), stampFormat);
        const auto kind = backupKindNames.find(toUtf8(name.mid(stampFormat.size() + 1)));
        if (made.isValid() && kind) {
            backups.push_back({file.filePath(), *kind, made});
        }
    }
    return backups;
}

bool Backups::hasDaily(QDate day) const {
    return std::ranges::any_of(list(), [day](const Backup& backup) {
        return backup.kind == Backup::Kind::Daily && backup.made.date() == day;
    });
}

QString Backups::freshPath(Backup::Kind kind, QDateTime now) const {
    for (;; now = now.addSecs(1)) {
        QString path = folder_ + '/' + now.toString(stampFormat) + '_' +
                       toQString(backupKindNames[kind]) + ".sqlite";
        if (!QFile::exists(path)) {
            return path;
        }
    }
}

Result<> Backups::make(Database& library, Backup::Kind kind, const QDateTime& now) const {
    if (!QDir().mkpath(folder_)) {
        return unmovable(folder_);
    }
    const QString partial = folder_ + "/partial-" + QUuid::createUuid().toString(QUuid::Id128);
    const auto tidy = qScopeGuard([&] { QFile::remove(partial); });
    TRY(library.run("VACUUM INTO ?", {partial}));
    TRY(verifyAndSync(partial));
    const QString path = freshPath(kind, now);
    if (!QFile::rename(partial, path)) {
        return unmovable(path);
    }
    rotate(kind, path);
    return {};
}

void Backups::rotate(Backup::Kind kind, const QString& justMade) const {
    constexpr int recentCount = 7;
    int monthsLeft = kind == Backup::Kind::Daily ? 3 : 0;
    int seen = 0;
    QDate lastKept;
    for (const Backup& backup : list()) {
        // Copies from a clock that was wrong may all sort before the new one.
        if (backup.kind != kind || backup.path == justMade) {
            continue;
        }
        const QDate month = backup.made.date().addDays(1 - backup.made.date().day());
        if (++seen < recentCount || (month != lastKept && monthsLeft-- > 0)) {
            lastKept = month;
        } else {
            QFile::remove(backup.path);
        }
    }
    // What a killed process left; a newer one may be another's work in progress.
    const QDateTime abandoned = QDateTime::currentDateTime().addSecs(-3600);
    for (const QFileInfo& file : QDir(folder_).entryInfoList({"partial-*"}, QDir::Files)) {
        if (file.lastModified() < abandoned) {
            QFile::remove(file.filePath());
        }
    }
}

Result<> Backups::archiveDamagedFile() const {
    const QString path = freshPath(Backup::Kind::Damaged, QDateTime::currentDateTime());
    const QString log = library_ + "-wal";
    if (!QDir().mkpath(folder_)) {
        return unmovable(folder_);
    }
    const QByteArray noted = readTextFile(recoveryNote()).value_or(QByteArray());
    TRY(saveFile(recoveryNote(), noted + QFileInfo(path).fileName().toUtf8() + '\n'));
    // The log holds the newest games. Copied first, it is never parted from its library by a kill.
    if ((QFile::exists(log) && !QFile::copy(log, path + "-wal")) ||
        !QDir().rename(library_, path)) {
        QFile::remove(path + "-wal");
        TRY(saveFile(recoveryNote(), noted));
        return unmovable(path);
    }
    QFile::remove(log);
    QFile::remove(library_ + "-shm");
    return {};
}

Result<> Backups::awaitRecovery() const {
    return awaitsRecovery() ? Result<>() : saveFile(recoveryNote(), "\n");
}

bool Backups::awaitsRecovery() const {
    return QFileInfo(recoveryNote()).size() > 0;
}

void Backups::endRecovery() const {
    QFile::remove(recoveryNote());
}

std::vector<Backup> Backups::recoverySources() const {
    const QByteArray noted = readTextFile(recoveryNote()).value_or(QByteArray());
    const auto isDamaged = [](const Backup& backup) {
        return backup.kind == Backup::Kind::Damaged;
    };
    std::vector<Backup> sources = list();
    std::erase_if(sources, [&](const Backup& backup) {
        return isDamaged(backup) && !noted.contains(QFileInfo(backup.path).fileName().toUtf8());
    });
    std::ranges::stable_partition(sources, isDamaged);
    return sources;
}

} // namespace puzzlebox
