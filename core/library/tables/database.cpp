#include "core/library/tables/database.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>
#include <QUuid>

namespace puzzlebox {
namespace {

/// SQLite's primary result codes.
enum class Code {
    Busy = 5,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26
};

} // namespace

Database::Database()
    : name_(QUuid::createUuid().toString()),
      connection_(QSqlDatabase::addDatabase("QSQLITE", name_)) {}

Database::~Database() {
    prepared_.clear();
    connection_ = {};
    QSqlDatabase::removeDatabase(name_);
}

Result<> Database::open(const QString& path) {
    path_ = path;
    const QString folder = QFileInfo(path).absolutePath();
    if (path != inMemory && !QDir().mkpath(folder)) {
        return failure(PHRASE("library", "The folder “%1” cannot be created."),
                       QDir::toNativeSeparators(folder));
    }
    connection_.setDatabaseName(path);
    if (!connection_.open()) {
        return failed(connection_.lastError());
    }
    // On macOS, a plain sync leaves the data in the drive's cache. Like setPatience, it cannot
    // fail.
    QSqlQuery(connection_).exec("PRAGMA fullfsync = ON");
    return {};
}

void Database::setPatience(std::chrono::milliseconds patience) {
    // Not through `run`: this pragma acts when it is prepared, and it cannot fail.
    QSqlQuery(connection_).exec(QString("PRAGMA busy_timeout = %1").arg(patience.count()));
}

Result<> Database::checkIntegrity() {
    TRY_LET(verdict, scalar("PRAGMA integrity_check(1)"));
    if (verdict.toString() != "ok") {
        return failure(damagedLibraryPhrase, QDir::toNativeSeparators(path_));
    }
    return {};
}

Result<> Database::run(const QString& sql, const QVariantList& values, const RowReader& eachRow) {
    auto found = prepared_.find(sql);
    if (found == prepared_.end()) {
        QSqlQuery fresh(connection_);
        fresh.setForwardOnly(true);
        if (!fresh.prepare(sql)) {
            return failed(fresh.lastError());
        }
        found = prepared_.emplace(sql, std::move(fresh)).first;
    }
    QSqlQuery& query = found->second;
    // An unfinished statement would hold its read lock, and with it an old view of the file.
    const auto release = qScopeGuard([&] { query.finish(); });
    for (int index = 0; index < values.size(); ++index) {
        query.bindValue(index, values[index]);
    }
    if (query.exec()) {
        while (eachRow && query.next()) {
            eachRow(query);
        }
    }
    if (query.lastError().isValid()) {
        return failed(query.lastError());
    }
    return {};
}

Result<QVariant> Database::scalar(const QString& sql, const QVariantList& values) {
    QVariant value;
    TRY(run(sql, values, [&](const QSqlQuery& row) { value = row.value(0); }));
    return value;
}

Result<> Database::write(const std::function<Result<>()>& work) {
    return transaction("BEGIN IMMEDIATE", work);
}

Result<> Database::read(const std::function<Result<>()>& work) {
    return inTransaction_ ? work() : transaction("BEGIN", work);
}

Result<> Database::transaction(const QString& begin, const std::function<Result<>()>& work) {
    TRY(run(begin));
    inTransaction_ = true;
    Result<> done = work();
    inTransaction_ = false;
    if (done) {
        done = run("COMMIT");
    }
    if (!done) {
        connection_.rollback();
    }
    return done;
}

std::unexpected<Message> Database::failed(const QSqlError& error) const {
    const QString shown = QDir::toNativeSeparators(path_);
    const Phrase unusable = PHRASE("library", "The library “%1” cannot be used: %2.");
    switch (static_cast<Code>(error.nativeErrorCode().toInt() & 0xff)) {
    case Code::Busy:
        return failure(busyLibraryPhrase, shown);
    case Code::Corrupt:
    case Code::NotADatabase:
        return failure(damagedLibraryPhrase, shown);
    case Code::ReadOnly:
    case Code::CannotOpen:
        return failure(unusable, shown, PHRASE("library", "it or its folder cannot be written"));
    case Code::InputOutput:
    case Code::Full:
        return failure(unusable, shown, PHRASE("library", "the disk is full or failing"));
    }
    return failure(unusable, shown, error.text());
}

QString sqlText(std::string_view text) {
    return text.empty() ? QString("") : toQString(text);
}

std::string textAt(const QSqlQuery& row, int column) {
    return toUtf8(row.value(column).toString());
}

} // namespace puzzlebox
