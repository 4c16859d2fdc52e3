#include "core/library/backup/restore.h"

#include "core/library/backup/library_copy.h"
#include "core/library/tables/record_rows.h"

#include <QFileInfo>

namespace puzzlebox {
namespace {

struct GameRow {
    qint64 number = 0;
    Date date = 0;
};

/// A scan ends at a damaged page, so it is started again from each later number.
std::vector<GameRow> reachableGames(Database& source, const Budget& budget) {
    constexpr qint64 smallestGame = 256;
    const qint64 mostRetries = QFileInfo(source.path()).size() / smallestGame;
    std::vector<GameRow> rows;
    qint64 last = 0;
    const auto take = [&](const QSqlQuery& row) {
        // Damage can also put rows out of order.
        if (const qint64 number = row.value(0).toLongLong(); number > last && number < INT_MAX) {
            rows.push_back({last = number, row.value(1).toLongLong()});
        }
    };
    for (qint64 retries = 0; retries < mostRetries && !budget.exhausted(); ++retries, ++last) {
        if (source.run(
                "SELECT number, date FROM games WHERE number > ? AND hidden <= 0 ORDER BY number",
                {last}, take)) {
            break;
        }
    }
    return rows;
}

Result<PackedGame> readWhole(Database& source, Catalog catalog, const GameRow& row) {
    TRY_LET(record, readRecordRows(source, row.number));
    TRY_LET(game, findGame(catalog, record.game));
    TRY_LET(session, game->load(std::move(record)));
    PackedGame packed(*session);
    packed.summary.date = row.date;
    return packed;
}

std::vector<GroupName> reachableNames(Database& source, Catalog catalog) {
    std::vector<GroupName> names;
    // Whatever was read before an error is worth having.
    std::ignore = source.run("SELECT game, group_number, name FROM group_names", {},
                             [&](const QSqlQuery& row) {
                                 if (const auto game = findGame(catalog, textAt(row, 0))) {
                                     names.push_back({*game, row.value(1).toInt(), textAt(row, 2)});
                                 }
                             });
    return names;
}

Result<Restoration> addFromCopy(Library& library, const LibraryCopy& copy, Budget& budget,
                                DeletedGames deleted) {
    // Small transactions keep the memory flat, and let the window save between them.
    constexpr std::size_t batchSize = 1000;
    Database source;
    TRY(source.open(copy.path()));
    const std::vector<GameRow> rows = reachableGames(source, budget);
    Restoration done{.whole = source.checkIntegrity().has_value()};
    std::vector<PackedGame> batch;
    const auto flush = [&](std::span<const GroupName> names,
                           std::span<const ShelfItem> made) -> Result<> {
        Budget unlimited;
        TRY_LET(merged, library.merge(std::exchange(batch, {}), names, unlimited, made));
        done.added += merged;
        return {};
    };
    for (std::size_t index = 0; index < rows.size() && advance(budget, index, rows.size());
         ++index) {
        Result<PackedGame> game = readWhole(source, library.catalog(), rows[index]);
        if (!game) {
            done.whole = false;
            continue;
        }
        if (!library.load(game->record.id)) {
            TRY(library.quarantine(game->record.id));
        }
        TRY_LET(placement, library.placementOf(*game));
        if (placement.kind == Placement::Kind::Skip ||
            (placement.kind == Placement::Kind::Revive && deleted == DeletedGames::StayDeleted)) {
            continue;
        }
        batch.push_back(std::move(*game));
        TRY(batch.size() == batchSize ? flush({}, {}) : Result<>());
    }
    // An older backup has no shelf.
    TRY(flush(reachableNames(source, library.catalog()),
              Shelf(source, library.catalog()).items().value_or(std::vector<ShelfItem>())));
    if (budget.exhausted()) {
        return failure(PHRASE("library", "Stopped. The games that were restored so far stay."));
    }
    return done;
}

} // namespace

Result<Restoration> restoreFrom(Library& library, const QString& file, Budget& budget,
                                DeletedGames deleted) {
    LibraryCopy copy;
    TRY(copy.take(file));
    return addFromCopy(library, copy, budget, deleted);
}

Result<RecoveryReport> recover(Library& library, Budget& budget) {
    RecoveryReport recovery;
    for (const Backup& source : library.backups().recoverySources()) {
        LibraryCopy copy;
        if (const Result<> taken = copy.take(source.path); !taken) {
            TRY(taken.error().phrase() == damagedLibraryPhrase ? Result<>() : taken);
            continue;
        }
        TRY_LET(done, addFromCopy(library, copy, budget, DeletedGames::Return));
        if (source.kind == Backup::Kind::Damaged) {
            recovery.salvaged += done.added;
            continue;
        }
        recovery.restored += done.added;
        recovery.backup = source;
        // What harmed the library may have harmed its newest backup too.
        if (done.whole) {
            break;
        }
    }
    library.backups().endRecovery();
    return recovery;
}

} // namespace puzzlebox
