#include "core/library/tables/migration.h"

#include <QDir>
#include <QThread>

namespace puzzlebox {
namespace {

/// "PzBx"
constexpr int applicationId = 0x507a4278;

/// SQLite does not wait here, so two programs that create one library at once must take turns.
Result<> useWriteAheadLog(Database& database) {
    constexpr int attempts = 100;
    for (int attempt = 1;; ++attempt) {
        Result<> switched = database.run("PRAGMA journal_mode = WAL");
        if (switched || switched.error().phrase() != busyLibraryPhrase || attempt == attempts) {
            return switched;
        }
        QThread::msleep(10);
    }
}

} // namespace

Result<std::size_t> schemaVersion(Database& database, std::size_t newest) {
    std::size_t version = 0;
    TRY(database.read([&]() -> Result<> {
        TRY_LET(owner, database.scalar("PRAGMA application_id"));
        TRY_LET(stated, database.scalar("PRAGMA user_version"));
        TRY_LET(objects, database.scalar("SELECT count(*) FROM sqlite_master"));
        const QString shown = QDir::toNativeSeparators(database.path());
        if (objects.toInt() > 0 && owner.toInt() != applicationId) {
            return failure(
                PHRASE("library", "“%1” belongs to another program, and was left untouched."),
                shown);
        }
        if (stated.toInt() > static_cast<int>(newest)) {
            return failure(newerLibraryPhrase, shown);
        }
        if (stated.toInt() < 0 || (stated.toInt() == 0) != (objects.toInt() == 0)) {
            return failure(damagedLibraryPhrase, shown);
        }
        version = stated.toInt();
        return {};
    }));
    return version;
}

Result<> migrate(Database& database, std::span<const SchemaStep> migrations,
                 const std::function<Result<>()>& safeguard) {
    TRY_LET(found, schemaVersion(database, migrations.size()));
    TRY(useWriteAheadLog(database));
    if (found == migrations.size()) {
        return {};
    }
    TRY(found > 0 ? safeguard() : Result<>());
    return database.write([&]() -> Result<> {
        // Another process may have done it while this one waited for the lock.
        TRY_LET(version, schemaVersion(database, migrations.size()));
        for (const SchemaStep& migration : migrations.subspan(version)) {
            for (const char* statement : migration) {
                TRY(database.run(statement));
            }
        }
        TRY(database.run(QString("PRAGMA application_id = %1").arg(applicationId)));
        return database.run(QString("PRAGMA user_version = %1").arg(migrations.size()));
    });
}

} // namespace puzzlebox
