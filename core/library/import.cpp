#include "core/library/import.h"

#include "core/base/json.h"
#include "core/base/json_outline.h"
#include "core/base/text_file.h"
#include "core/library/record_json.h"

#include <QUuid>

#include <algorithm>
#include <set>

namespace puzzlebox {
namespace {

constexpr qint64 largestImport = qint64{2} << 30;

std::unexpected<Message> unknownFile() {
    return failure(
        PHRASE("import",
               "This is neither a JSON export of Puzzlebox nor a list of scores that it knows."));
}

Message atEntry(std::size_t index, const Message& cause) {
    return {PHRASE("import", "Entry %1: %2"), index + 1, cause};
}

/// Another program's games have no ids, so theirs come from what was played and when.
std::string idOf(const ForeignGame& foreign) {
    static const QUuid space("{6f1c0d52-83b7-4a0e-9c55-2e7d41b9a8f3}");
    const Record& record = foreign.record;
    const QByteArray content = QByteArray(record.game.c_str()) + json::compact(record.puzzle) +
                               packEvents(record.events) + foreign.finished.signature().c_str();
    return toUtf8(QUuid::createUuidV5(space, content).toString(QUuid::WithoutBraces));
}

/// Settles the order of day and month from all the dates of a file.
class DateReader {
public:
    explicit DateReader(std::optional<DateOrder> chosen) : chosen_(chosen) {}

    void observe(const WrittenDate& date) {
        if (const std::optional<DateOrder> order = date.provenOrder()) {
            witnesses_.try_emplace(*order, date.text());
        }
    }

    Result<Date> read(const WrittenDate& date) const {
        // Dates in both orders come from a browser whose language was changed, and prove nothing.
        if (date.isAmbiguous() && witnesses_.size() == 1) {
            const auto& [order, witness] = *witnesses_.begin();
            if (chosen_ && chosen_ != order) {
                return failure(
                    PHRASE("import",
                           "The date “%1” does not have its day and month in the chosen order."),
                    witness);
            }
            return date.instant(order);
        }
        if (date.isAmbiguous() && !chosen_ && !date.isDotted()) {
            return failure(ambiguousDatesPhrase, date.text());
        }
        return date.instant(chosen_.value_or(DateOrder::DayFirst));
    }

private:
    std::optional<DateOrder> chosen_;
    std::map<DateOrder, QString> witnesses_;
};

class Planner {
public:
    Planner(Library& library, std::optional<DateOrder> dateOrder, Budget& budget)
        : library_(library), budget_(budget), dates_(dateOrder) {}

    Result<> readDocument(const json::Excerpt& document);
    Result<ImportPlan> finish();

private:
    using EntryReader = Result<> (Planner::*)(const QJsonObject&);

    Result<> readExport(const std::map<QString, json::Excerpt>& fields);
    Result<> readList(const json::Excerpt& list, EntryReader read);
    Result<> readExportedGame(const QJsonObject& entry);
    Result<> readForeignGame(const QJsonObject& entry);
    Result<> readGroupName(const QJsonObject& entry);
    /// Returns the game as it will be added, or null if it is there already.
    Result<PackedGame*> take(const Game& game, Record record);
    ImportRow& rowOf(const Game& game, const std::string& settings);

    Library& library_;
    Budget& budget_;
    ImportPlan plan_;
    std::set<std::string> ids_;
    /// The game whose importer claimed the first entry.
    const Game* foreign_ = nullptr;
    DateReader dates_;
    /// For a foreign file, one a game of the plan.
    std::vector<WrittenDate> written_;
    std::map<std::pair<std::string, std::string>, ImportRow> rows_;
};

Result<> Planner::readDocument(const json::Excerpt& document) {
    if (document.text.isEmpty()) {
        return failure(PHRASE("import", "The file is empty."));
    }
    if (document.isList()) {
        return readList(document, &Planner::readForeignGame);
    }
    if (!document.isObject()) {
        return unknownFile();
    }
    TRY_LET(fields, document.fields());
    return readExport(fields);
}

Result<> Planner::readExport(const std::map<QString, json::Excerpt>& fields) {
    const auto valueOf = [&](const QString& key) {
        return fields.contains(key) ? fields.at(key).value() : QJsonValue(QJsonValue::Undefined);
    };
    TRY_LET(format, valueOf("format"));
    if (format != exportFormat) {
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
        TRY_LET(groups, json::list(groupsValue, "groups", 1000));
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
            return failure(PHRASE("input", "Expected a JSON object, but found “%1”."),
                           excerpt({entry.text.begin(), entry.text.end()}));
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
    TRY_LET(added, take(*exported.game, std::move(exported.record)));
    if (added != nullptr) {
        added->summary.date = exported.lastPlayed;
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
    TRY_LET(added, take(*foreign_, std::move(foreign.record)));
    if (added != nullptr) {
        written_.push_back(foreign.finished);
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
    TRY_LET(named, library_.groupNames(*game));
    if (!name.empty() && !named.contains(group)) {
        plan_.groupNames.push_back({game, group, name});
    }
    return {};
}

Result<PackedGame*> Planner::take(const Game& game, Record record) {
    TRY_LET(session, game.load(std::move(record)));
    if (session->isOver() && !session->record().finished) {
        return failure(PHRASE("import", "Its moves end it, but it is not marked as finished."));
    }
    PackedGame packed(*session);
    ImportRow& row = rowOf(game, packed.record.settings);
    TRY_LET(lacking, library_.lacks(packed));
    if (!lacking || !ids_.insert(packed.record.id).second) {
        ++row.skipped;
        ++plan_.skipped;
        return nullptr;
    }
    ++row.added;
    ++plan_.added;
    plan_.estimated += packed.record.timingEstimated ? 1 : 0;
    return &plan_.games.emplace_back(std::move(packed));
}

ImportRow& Planner::rowOf(const Game& game, const std::string& settings) {
    const std::pair key(std::string(game.info().id), settings);
    if (!rows_.contains(key)) {
        rows_.emplace(key,
                      ImportRow{&game, Settings::parse(game.info().settings, settings).value()});
    }
    return rows_.at(key);
}

Result<ImportPlan> Planner::finish() {
    for (std::size_t index = 0; index < written_.size(); ++index) {
        TRY_LET(date, dates_.read(written_[index]));
        PackedGame& game = plan_.games[index];
        game.record.started = date - game.record.elapsed;
        game.record.finished = game.summary.date = date;
    }
    for (const PackedGame& game : plan_.games) {
        ImportRow& row = rows_.at({game.record.game, game.record.settings});
        row.earliest = std::min(row.earliest.value_or(game.summary.date), game.summary.date);
        row.latest = std::max(row.latest.value_or(game.summary.date), game.summary.date);
    }
    for (const auto& [key, row] : rows_) {
        plan_.rows.push_back(row);
    }
    std::ranges::sort(plan_.rows, {}, [this](const ImportRow& row) {
        return std::pair(std::ranges::find(library_.catalog(), row.game), row.settings.values());
    });
    budget_.setProgress(1);
    return std::move(plan_);
}

} // namespace

Result<ImportPlan> planImport(Library& library, const QString& path,
                              std::optional<DateOrder> dateOrder, Budget& budget) {
    TRY_LET(text, readTextFile(path, largestImport));
    text = json::unquoted(std::move(text));
    Planner planner(library, dateOrder, budget);
    TRY(library.readTogether([&] { return planner.readDocument(json::wholeDocument(text)); }));
    return planner.finish();
}

Result<ImportTally> applyImport(Library& library, const ImportPlan& plan, Budget& budget) {
    TRY_LET(added, library.merge(plan.games, plan.groupNames, budget));
    return ImportTally{added, plan.added + plan.skipped - added};
}

Result<ImportTally> applyImport(Library& library, const ImportPlan& plan) {
    Budget unlimited;
    return applyImport(library, plan, unlimited);
}

} // namespace puzzlebox
