#pragma once

#include "core/base/result.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <chrono>
#include <functional>
#include <map>

namespace puzzlebox {

/// Errors that a caller acts on, by comparing their phrase.
inline constexpr Phrase busyLibraryPhrase =
    PHRASE("library", "Another program is writing to the library “%1”.");
inline constexpr Phrase damagedLibraryPhrase =
    PHRASE("library", "“%1” is damaged, or is not a library.");

/// One connection to an SQLite file, used from the thread that opened it.
class Database {
public:
    using RowReader = std::function<void(const QSqlQuery&)>;

    /// As a path: no file at all.
    static constexpr const char* inMemory = ":memory:";

    Database();
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    Result<> open(const QString& path);
    const QString& path() const { return path_; }

    /// How long a write waits for another program's to end.
    void setPatience(std::chrono::milliseconds patience);
    /// Reads the whole file, and fails with `damagedLibraryPhrase` if any of it is wrong.
    Result<> checkIntegrity();

    /// Runs one statement. It is prepared once, and values are always bound, never spliced in.
    Result<> run(const QString& sql, const QVariantList& values = {},
                 const RowReader& eachRow = {});
    /// The first column of the last row; invalid if there is none.
    Result<QVariant> scalar(const QString& sql, const QVariantList& values = {});

    /// Takes the write lock, and commits only if `work` succeeds.
    Result<> write(const std::function<Result<>()>& work);
    /// Lets several statements see one state of the file, whoever else writes. Within
    /// another transaction, it is part of that one.
    Result<> read(const std::function<Result<>()>& work);

private:
    Result<> transaction(const QString& begin, const std::function<Result<>()>& work);
    std::unexpected<Message> failed(const QSqlError& error) const;

    QString name_;
    QString path_;
    QSqlDatabase connection_;
    bool inTransaction_ = false;
    std::map<QString, QSqlQuery> prepared_;
};

/// Never null, which SQL would store as NULL.
QString sqlText(std::string_view text);
std::string textAt(const QSqlQuery& row, int column);

} // namespace puzzlebox
