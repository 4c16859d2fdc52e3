#include "core/library/import.h"

#include "core/base/json.h"
#include "core/base/json_document.h"
#include "core/base/json_outline.h"
#include "core/library/record_json.h"

#include <QFileInfo>
#include <QUuid>

#include <algorithm>
#include <set>

namespace puzzlebox {
namespace {

constexpr int mostGroupNames = 1000;
constexpr int longestGroupName = 200;
/// Each is a row of the preview.
constexpr std::size_t mostSettings = 100'000;

std::unexpected<Message> unknownFile() {
    return failure(
        PHRASE("import",
               "This is neither a JSON export of Puzzlebox nor a list of scores that it knows."));
}

Message atEntry(std::size_t index, const Message& cause) {
    return {PHRASE("import", "Entry %1: %2"), index + 1, cause};
}

void widenDates(ImportRow& row, Date date) {
    row.earliest = std::min(row.earliest.value_or(date), date);
    row.latest = std::max(row.latest.value_or(date), date);
}

/// Another program's games have no ids, so theirs come from what was played and when.
std::string idOf(const ForeignGame& foreign) {
    static const QUuid space("{6f1c0d52-83b7-4a0e-9c55-2e7d41b9a8f3}");
    const Record& record = foreign.record;
    const QByteArray content = QByteArray(record.game.c_str()) + json::compact(record.puzzle) +
                               packEvents(record.events) + foreign.finished.signature().c_str();
    return toUtf8(QUuid::createUuidV5(space, content).toString(QUuid::WithoutBraces));
}

class Planner {
public:
    Planner(Library& library, std::optional<DateOrder> dateOrder, Budget& budget)
        : library_(library), budget_(budget), dates_(dateOrder) {
        plan_.games = std::make_shared<GameSpool>(QFileInfo(library.path()).absolutePath());
    }

    Result<> readDocument(const json::Excerpt& document);
    Result<ImportPlan> finish();

private:
    using EntryReader = Result<> (Planner::*)(const QJsonObject&);

    Result<> readExport(const std::map<QString, json::Excerpt>& fields);
    Result<> readList(const json::Excerpt& list, EntryReader read);
    Result<> readExportedGame(const QJsonObject& entry);
    Result<> readForeignGame(const QJsonObject& entry);
    Result<> readGroupName(const QJsonObject& entry);
    /// Returns the game's row if it will be added, or null if it is there already.
    Result<ImportRow*> take(const Game& game, Record record, Date lastPlayed);
    Result<ImportRow*> rowOf(const Game& game, const std::string& settings);

    Library& library_;
    Budget& budget_;
    ImportPlan plan_;
    std::set<std::string> ids_;
    /// The game whose importer claimed the first entry.
    const Game* foreign_ = nullptr;
    DateReader dates_;
    /// For a foreign file, one a game of the plan.
    std::vector<std::pair<WrittenDate, ImportRow*>> written_;
    std::map<std::pair<std::string, std::string>, ImportRow> rows_;
};

Result<> Planner::readDocument(const json::Excerpt& document) {
    if (document.size == 0) {
        return failure(emptyFilePhrase);
    }
    if (document.isList()) {
        return readList(document, &Planner::readForeignGame);
    }
    if (!document.isObject()) {
        const QByteArray firstLine = document.firstBytes(200).split('\n').front().trimmed();
        return failure(PHRASE("import", "%1 It starts with “%2”."), unknownFile().error(),
                       excerpt(firstLine.constData()));
    }
    TRY_LET(fields, document.fields());
    return readExport(fields);
}

Result<> Planner::readExport(const std::map<QString, json::Excerpt>& fields) {
    const auto valueOf = [&](const QString& key) {
        return fields.contains(key) ? fields.at(key).value() : QJsonValue(QJsonValue::Undefined);
    };
    TRY_LET(format, valueOf("format"));
    if (format.toString().compare(exportFormat, Qt::CaseInsensitive) != 0) {
        return unknownFile();
    }
    TRY_LET(versionValue, valueOf("version"));
    TRY_LET(version, json::integer(versionValue, "version", 1, std::numeric_limits<int>::max()));
    if (version > exportVersion) {
        return failure(
            PHRASE(
                "import",
                "This file is from a newer Puzzlebox: its format is version %1, and this one reads up to version %2."),
            version, exportVersion);
    }
    TRY_LET(groupsValue, valueOf("groups"));
    if (!groupsValue.isUndefined() && !groupsValue.isNull()) {
        TRY_LET(groups, json::list(groupsValue, "groups", mostGroupNames));
        for (qsizetype index = 0; index < groups.size(); ++index) {
            if (const Result<> read = readGroupName(groups[index].toObject()); !read) {
                return failure(PHRASE("import", "Group name %1: %2"), index + 1, read.error());
            }
        }
    }
    if (!fields.contains("games") || !fields.at("games").isList()) {
        return failure(PHRASE("input", "“%1” must be a list."), "games");
    }
    return readList(fields.at("games"), &Planner::readExportedGame);
}

Result<> Planner::readList(const json::Excerpt& list, EntryReader read) {
    TRY_LET(entries, list.entries());
    const auto readEntry = [&](const json::Excerpt& entry) -> Result<> {
        TRY_LET(value, entry.value());
        if (!value.isObject()) {
            return failure(json::notAnObjectPhrase, excerpt(entry.firstBytes(200).constData()));
        }
        return (this->*read)(value.toObject());
    };
    for (std::size_t index = 0; index < entries.size(); ++index) {
        TRY(advance(budget_, index, entries.size()));
        if (const Result<> done = readEntry(entries[index]); !done) {
            return std::unexpected(atEntry(index, done.error()));
        }
    }
    return {};
}

Result<> Planner::readExportedGame(const QJsonObject& entry) {
    TRY_LET(exported, recordFromJson(library_.catalog(), entry));
    TRY_LET(row, take(*exported.game, std::move(exported.record), exported.lastPlayed));
    if (row != nullptr) {
        widenDates(*row, exported.lastPlayed);
    }
    return {};
}

Result<> Planner::readForeignGame(const QJsonObject& entry) {
    if (foreign_ == nullptr) {
        const auto found = std::ranges::find_if(library_.catalog(), [&](const Game* game) {
            return game->importer() != nullptr && game->importer()->recognises(entry);
        });
        if (found == library_.catalog().end()) {
            return unknownFile();
        }
        foreign_ = *found;
    }
    TRY_LET(foreign, foreign_->importer()->read(entry));
    dates_.observe(foreign.finished);
    foreign.record.id = idOf(foreign);
    foreign.record.origin = Origin::Imported;
    // The date itself has to wait until the whole file has been seen.
    foreign.record.finished = 0;
    TRY_LET(row, take(*foreign_, std::move(foreign.record), 0));
    if (row != nullptr) {
        written_.emplace_back(foreign.finished, row);
        plan_.repaired += foreign.timeRepaired ? 1 : 0;
    }
    return {};
}

Result<> Planner::readGroupName(const QJsonObject& entry) {
    const json::Fields fields(entry);
    TRY_LET(id, fields.text("game"));
    TRY_LET(game, findGame(library_.catalog(), id));
    TRY_LET(group, fields.integer("group", 1, game->info().groupCount));
    TRY_LET(name, fields.text("name"));
    if (toQString(name).size() > longestGroupName) {
        return failure(PHRASE("input", "“%1” is too long: the limit is %2 characters."), "name",
                       longestGroupName);
    }
    TRY_LET(named, library_.groupNames(*game));
    if (!name.empty() && !named.contains(group)) {
        plan_.groupNames.push_back({game, group, name});
    }
    return {};
}

Result<ImportRow*> Planner::take(const Game& game, Record record, Date lastPlayed) {
    TRY_LET(session, game.load(std::move(record)));
    if (session->isOver() && !session->record().finished) {
        return failure(PHRASE("import", "Its moves end it, but it is not marked as finished."));
    }
    PackedGame packed(*session);
    packed.summary.date = lastPlayed;
    TRY_LET(row, rowOf(game, packed.record.settings));
    TRY_LET(lacking, library_.lacks(packed));
    if (!lacking || !ids_.insert(packed.record.id).second) {
        ++row->skipped;
        ++plan_.skipped;
        return nullptr;
    }
    ++row->added;
    ++plan_.added;
    plan_.estimated += packed.record.timingEstimated ? 1 : 0;
    TRY(plan_.games->add(packed));
    return row;
}

Result<ImportRow*> Planner::rowOf(const Game& game, const std::string& settings) {
    const std::pair key(std::string(game.info().id), settings);
    if (!rows_.contains(key)) {
        if (rows_.size() == mostSettings) {
            return failure(
                PHRASE("import", "The games have more different settings than the limit of %1."),
                mostSettings);
        }
        rows_.emplace(key,
                      ImportRow{&game, Settings::parse(game.info().settings, settings).value()});
    }
    return &rows_.at(key);
}

Result<ImportPlan> Planner::finish() {
    for (const auto& [written, row] : written_) {
        TRY_LET(date, dates_.read(written));
        plan_.dates.push_back(date);
        widenDates(*row, date);
    }
    for (auto& [key, row] : rows_) {
        plan_.rows.push_back(std::move(row));
    }
    const Catalog games = library_.catalog();
    std::ranges::sort(plan_.rows, [&](const ImportRow& one, const ImportRow& other) {
        return one.game == other.game
                   ? one.settings.values() < other.settings.values()
                   : std::ranges::find(games, one.game) < std::ranges::find(games, other.game);
    });
    budget_.setProgress(1);
    return std::move(plan_);
}

} // namespace

Result<ImportPlan> planImport(Library& library, const QString& path,
                              std::optional<DateOrder> dateOrder, Budget& budget) {
    TRY_LET(device, json::openDocument(path));
    Planner planner(library, dateOrder, budget);
    TRY(library.readTogether([&] { return planner.readDocument(json::wholeDocument(*device)); }));
    return planner.finish();
}

Result<ImportTally> applyImport(Library& library, const ImportPlan& plan, Budget& budget) {
    const auto gameAt = [&](std::size_t index) -> Result<PackedGame> {
        TRY_LET(game, plan.games->next());
        if (!plan.dates.empty()) {
            game.record.started = plan.dates[index] - game.record.elapsed;
            game.record.finished = game.summary.date = plan.dates[index];
        }
        return std::move(game);
    };
    TRY(plan.games->rewind());
    TRY_LET(added, library.merge(plan.added, gameAt, plan.groupNames, budget));
    return ImportTally{added, plan.added + plan.skipped - added};
}

Result<ImportTally> applyImport(Library& library, const ImportPlan& plan) {
    Budget unlimited;
    return applyImport(library, plan, unlimited);
}

} // namespace puzzlebox
