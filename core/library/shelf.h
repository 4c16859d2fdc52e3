#pragma once

#include "core/library/tables/database.h"
#include "core/model/game.h"

namespace puzzlebox {

/// A puzzle that the player is making. It need not be playable yet.
struct ShelfItem {
    static constexpr int mostItems = 1000;

    std::string id;
    const Game* game = nullptr;
    Date changed = 0;
    /// With a "title".
    QJsonObject puzzle;
};

QJsonObject shelfItemJson(const ShelfItem& item);
Result<ShelfItem> shelfItemFromJson(Catalog catalog, const QJsonObject& object);

/// The player's own puzzles in a library's file.
class Shelf {
public:
    Shelf(Database& database, Catalog catalog) : database_(database), catalog_(catalog) {}

    /// The one that was changed last comes first.
    Result<std::vector<ShelfItem>> items();
    Result<> put(const ShelfItem& item);
    Result<> remove(std::string_view id);

    Result<bool> holds(const ShelfItem& item);
    /// Replaces nothing: another form of a puzzle that is here is kept beside it.
    Result<> merge(ShelfItem item);

private:
    Database& database_;
    Catalog catalog_;
};

} // namespace puzzlebox
