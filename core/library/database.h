#pragma once

#include "core/base/result.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <map>

namespace puzzlebox {

/// One connection to an SQLite file, used from the thread that opened it.
class Database {
public:
    using RowReader = std::function<void(const QSqlQuery&)>;

    Database();
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    Result<> open(const QString& path);
    const QString& path() const { return path_; }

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

} // namespace puzzlebox
