// How games from elsewhere join a library without replacing any that was played here.
#include "core/library/forms.h"
#include "core/library/library.h"
#include "core/library/progress.h"
#include "core/library/tables/record_rows.h"

namespace puzzlebox {

Result<Placement> Library::placementOf(const PackedGame& game) {
    using enum Placement::Kind;
    const std::string& id = game.record.id;
    const QString family = sqlText(familyOf(id));
    std::vector<std::pair<std::string, qint64>> relatives;
    TRY(database_.run(R"(SELECT id, hidden FROM games WHERE id = ?
           UNION ALL SELECT id, hidden FROM games WHERE id = nullif(?, ?)
           UNION ALL SELECT id, hidden FROM games WHERE id BETWEEN ? AND ? AND id <> ?)",
                      {sqlText(id), family, sqlText(id), family + '~', family + "~g", sqlText(id)},
                      [&](const QSqlQuery& row) {
                          relatives.emplace_back(textAt(row, 0), row.value(1).toLongLong());
                      }));
    if (relatives.empty()) {
        return Placement{Add, id};
    }

    Record incoming = game.record;
    TRY_LET(events, unpackEvents(game.events));
    incoming.events = std::move(events);
    Placement placement{Add, id};
    for (const auto& [relative, hidden] : relatives) {
        TRY_LET(number,
                database_.scalar("SELECT number FROM games WHERE id = ?", {sqlText(relative)}));
        const Result<Record> stored = readRecordRows(database_, number.toLongLong());
        if (hidden < 0 || !stored) {
            continue;
        }
        const FormComparison comparison = compareForms(*stored, incoming);
        if (comparison.kind == FormComparison::Kind::Fork) {
            placement = relative == id && placement.kind == Add ? Placement{Fork, comparison.forkId}
                                                                : placement;
        } else if (hidden > 0) {
            placement = {Revive, relative};
        } else if (comparison.kind == FormComparison::Kind::Continuation) {
            placement = {Continue, relative};
        } else {
            return Placement{Skip, relative};
        }
    }
    return placement;
}

Result<> Library::store(const PackedGame& game, const std::string& id) {
    Record record = game.record;
    record.id = id;
    if (!record.finished) {
        TRY_LET(events, unpackEvents(game.events));
        record.events = std::move(events);
        TRY(database_.run(
            "DELETE FROM live_events WHERE number = (SELECT number FROM games WHERE id = ?)",
            {sqlText(id)}));
    }
    return writeRecordRows(database_, record, game.summary, game.puzzleHash, game.events);
}

Result<> Library::keepOtherForm(const Record& record) {
    bool continued = true;
    TRY(database_.run(
        R"(SELECT finished, position, event FROM games LEFT JOIN live_events USING (number)
           WHERE id = ? AND hidden = 0 ORDER BY position DESC LIMIT 1)",
        {sqlText(record.id)}, [&](const QSqlQuery& row) {
            const int last = row.value(1).toInt();
            continued = !row.value(0).toBool() &&
                        (row.isNull(1) || (last < std::ssize(record.events) &&
                                           textAt(row, 2) == eventText(record.events[last])));
        }));
    if (continued) {
        return {};
    }
    // The game in play keeps its id. A form that is ahead of it may yet turn out another branch.
    const Result<Record> stored = fetch(record.id);
    const FormComparison comparison = stored ? compareForms(record, *stored) : FormComparison();
    return comparison.forkId.empty()
               ? Result<>()
               : database_.run("UPDATE OR IGNORE games SET id = ? WHERE id = ?",
                               {sqlText(comparison.forkId), sqlText(record.id)});
}

Result<int> Library::merge(std::span<const PackedGame> games, std::span<const GroupName> names,
                           Budget& budget, std::span<const ShelfItem> made) {
    return merge(
        games.size(), [&](std::size_t index) { return games[index]; }, names, budget, made);
}

Result<int> Library::merge(std::size_t count,
                           const std::function<Result<PackedGame>(std::size_t)>& gameAt,
                           std::span<const GroupName> names, Budget& budget,
                           std::span<const ShelfItem> made) {
    int added = 0;

    TRY(writeDurably([&]() -> Result<> {
        for (std::size_t index = 0; index < count; ++index) {
            TRY(advance(budget, index, count));
            TRY_LET(game, gameAt(index));
            TRY_LET(placement, placementOf(game));
            if (placement.kind != Placement::Kind::Skip) {
                ++added;
                TRY(store(game, placement.id));
            }
        }
        for (const ShelfItem& item : made) {
            TRY(shelf().merge(item));
        }
        for (const GroupName& name : names) {
            TRY_LET(named, groupNames(*name.game));
            TRY(named.contains(name.group) ? Result<>()
                                           : nameGroup(*name.game, name.group, name.name));
        }
        return {};
    }));
    budget.setProgress(1);
    return added;
}

} // namespace puzzlebox
