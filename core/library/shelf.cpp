#include "core/library/shelf.h"

#include "core/formats/json.h"

#include <QJsonDocument>
#include <QSqlQuery>
#include <Qt>

namespace puzzlebox {

QJsonObject shelfItemJson(const ShelfItem& item) {
    return {{"id", toQString(item.id)},
            {"game", toQString(item.game->info().id)},
            {"changed", isoDate(item.changed)},
            {"puzzle", item.puzzle}};
}

Result<ShelfItem> shelfItemFromJson(Catalog catalog, const QJsonObject& object) {
    const json::Fields fields(object);
    TRY_LET(id, fields.text("id"));
    TRY_LET(gameId, fields.text("game"));
    TRY_LET(game, findGame(catalog, gameId));
    if (!fields["puzzle"].isObject()) {
        return failure(json::notAnObjectPhrase, "puzzle");
    }
    const QDateTime changed =
        QDateTime::fromString(fields["changed"].toString(), Qt::ISODateWithMs);
    return ShelfItem{id, game, changed.isValid() ? changed.toMSecsSinceEpoch() : currentDate(),
                     fields["puzzle"].toObject()};
}

Result<std::vector<ShelfItem>> Shelf::items() {
    std::vector<ShelfItem> all;
    TRY(database_.run("SELECT id, game, changed, puzzle FROM shelf ORDER BY changed DESC", {},
                      [&](const QSqlQuery& row) {
                          if (const auto game = findGame(catalog_, textAt(row, 1))) {
                              all.push_back(
                                  {textAt(row, 0), *game, row.value(2).toLongLong(),
                                   QJsonDocument::fromJson(row.value(3).toByteArray()).object()});
                          }
                      }));
    return all;
}

Result<> Shelf::put(const ShelfItem& item) {
    TRY_LET(others,
            database_.scalar("SELECT count(*) FROM shelf WHERE id <> ?", {sqlText(item.id)}));
    if (others.toInt() >= ShelfItem::mostItems) {
        return failure(PHRASE("library", "The shelf is full: its limit is %1 puzzles."),
                       ShelfItem::mostItems);
    }
    return database_.run("REPLACE INTO shelf VALUES (?, ?, ?, ?)",
                         {sqlText(item.id), sqlText(item.game->info().id), qint64{item.changed},
                          json::compact(item.puzzle)});
}

Result<> Shelf::remove(std::string_view id) {
    return database_.run("DELETE FROM shelf WHERE id = ?", {sqlText(id)});
}

Result<bool> Shelf::holds(const ShelfItem& item) {
    TRY_LET(found,
            database_.scalar("SELECT 1 FROM shelf WHERE puzzle = ?", {json::compact(item.puzzle)}));
    return found.isValid();
}

Result<> Shelf::merge(ShelfItem item) {
    TRY_LET(held, holds(item));
    TRY_LET(taken, database_.scalar("SELECT 1 FROM shelf WHERE id = ?", {sqlText(item.id)}));
    if (taken.isValid()) {
        item.id = newRecordId();
    }
    return held ? Result<>() : put(item);
}

} // namespace puzzlebox
