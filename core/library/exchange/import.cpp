#include "core/library/exchange/import.h"

#include "core/formats/json.h"
#include "core/formats/json_document.h"
#include "core/formats/json_stream.h"
#include "core/formats/text.h"
#include "core/library/exchange/record_json.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUuid>

#include <algorithm>
#include <set>
#include <unordered_set>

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
    const auto* written = std::get_if<WrittenDate>(&foreign.finished);
    const QByteArray content = QByteArray(record.game.c_str()) + json::compact(record.puzzle) +
                               packEvents(record.events) +
                               (written != nullptr ? written->signature().c_str() : "");
    return toUtf8(QUuid::createUuidV5(space, content).toString(QUuid::WithoutBraces));
}

Result<> checkHead(const QJsonObject& fields) {
    if (fields["format"].toString().compare(exportFormat, Qt::CaseInsensitive) != 0) {
        return unknownFile();
    }
    TRY_LET(version,
            json::integer(fields["version"], "version", 1, std::numeric_limits<int>::max()));
    if (version > exportVersion) {
        return failure(
            PHRASE(
                "import",
                "This file is from a newer Puzzlebox: its format is version %1, and this one reads up to version %2."),
            version, exportVersion);
    }
    return {};
}

class Planner {
public:
    Planner(Library& library, std::optional<DateOrder> dateOrder, Budget& budget)
        : library_(library), budget_(budget), dates_(dateOrder) {
        plan_.games = std::make_shared<GameSpool>(QFileInfo(library.path()).absolutePath());
    }

    Result<> readDocument(QIODevice& device);
    Result<ImportPlan> finish();

private:
    Result<> readEntry(const QJsonValue& entry, bool exported);
    Result<> readHead(const QJsonObject& fields);
    Result<> readLinks(const QByteArray& text);
    Result<> readExportedGame(const QJsonObject& entry);
    Result<> readForeignGame(const QJsonObject& entry);
    Result<> readGroupName(const QJsonObject& entry);
    Result<> readShelf(const QJsonValue& list);
    /// Returns the game's row if it will be added, or null if it is there already.
    Result<ImportRow*> take(const Game& game, Record record, Date lastPlayed);
    Result<ImportRow*> rowOf(const Game& game, const std::string& settings);

    Library& library_;
    Budget& budget_;
    ImportPlan plan_;
    /// Hashes of the games so far, since a file may repeat one.
    std::unordered_set<std::uint64_t> taken_;
    /// The game whose importer claimed the first entry.
    const Game* foreign_ = nullptr;
    DateReader dates_;
    /// For a foreign file, one a game of the plan.
    std::vector<std::pair<WrittenDate, ImportRow*>> written_;
    std::map<std::pair<std::string, std::string>, ImportRow> rows_;
};

Result<> Planner::readDocument(QIODevice& device) {
    static const QRegularExpression chatLine(R"(^\s*\[\d+[-:/])");
    if (!json::startsWithContainer(device) ||
        QString::fromUtf8(device.peek(100)).contains(chatLine)) {
        return readLinks(device.readAll());
    }
    std::size_t index = 0;
    Result<> entries;
    const auto handle = [&](const QJsonValue& entry, const QJsonObject* fields) -> Result<> {
        TRY(advance(budget_, device.pos(), device.size()));
        const bool knowsHead =
            fields != nullptr && fields->contains("format") && fields->contains("version");
        TRY(knowsHead ? checkHead(*fields) : Result<>());
        if (const Result<> read = entries ? readEntry(entry, fields != nullptr) : Result<>();
            !read) {
            entries = std::unexpected(atEntry(index, read.error()));
        }
        ++index;
        // A version that follows the games may be the true cause of their error.
        return fields == nullptr || knowsHead ? entries : Result<>();
    };
    TRY_LET(rest, json::streamList(device, "games", handle));
    TRY(rest.isObject() ? readHead(rest.toObject()) : Result<>());
    return entries;
}

Result<> Planner::readHead(const QJsonObject& fields) {
    TRY(checkHead(fields));
    if (json::Fields(fields).has("groups")) {
        TRY_LET(groups, json::list(fields["groups"], "groups", mostGroupNames));
        for (qsizetype index = 0; index < groups.size(); ++index) {
            if (const Result<> read = readGroupName(groups[index].toObject()); !read) {
                return failure(PHRASE("import", "Group name %1: %2"), index + 1, read.error());
            }
        }
    }
    TRY(json::Fields(fields).has("shelf") ? readShelf(fields["shelf"]) : Result<>());
    if (!fields["games"].isArray()) {
        return failure(PHRASE("input", "“%1” must be a list."), "games");
    }
    return {};
}

Result<> Planner::readEntry(const QJsonValue& entry, bool exported) {
    if (!entry.isObject()) {
        return failure(json::notAnObjectPhrase,
                       excerpt(json::compact({{"", entry}}).sliced(4).chopped(1).constData()));
    }
    return exported ? readExportedGame(entry.toObject()) : readForeignGame(entry.toObject());
}

Result<> Planner::readLinks(const QByteArray& text) {
    std::vector<std::pair<const Game*, std::string_view>> links;
    for (const Game* game : library_.catalog()) {
        for (const std::string_view line :
             split(game->importer() != nullptr ? text.constData() : "", "\r\n")) {
            for (const std::string_view link : game->importer()->linksIn(line)) {
                links.emplace_back(game, link);
            }
        }
    }
    if (links.empty()) {
        const QByteArray firstLine = text.trimmed().left(200).split('\n').front().trimmed();
        return firstLine.isEmpty() ? failure(emptyFilePhrase)
                                   : failure(PHRASE("import", "%1 It starts with “%2”."),
                                             unknownFile().error(), excerpt(firstLine.constData()));
    }
    const auto readLink = [this](const Game& game, std::string_view link) -> Result<> {
        TRY_LET(games, game.importer()->readLink(link));
        for (ForeignGame& foreign : games) {
            Record record = recordOf(std::move(foreign), Origin::Imported);
            const Date date = *record.finished;
            TRY(take(game, std::move(record), date));
        }
        return {};
    };
    for (std::size_t index = 0; index < links.size(); ++index) {
        TRY(advance(budget_, index, links.size()));
        if (const Result<> read = readLink(*links[index].first, links[index].second); !read) {
            return std::unexpected(atEntry(index, read.error()));
        }
    }
    return {};
}

Result<> Planner::readExportedGame(const QJsonObject& entry) {
    TRY_LET(exported, recordFromJson(library_.catalog(), entry));
    TRY(take(*exported.game, std::move(exported.record), exported.lastPlayed));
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
    const WrittenDate& written = std::get<WrittenDate>(foreign.finished);
    dates_.observe(written);
    foreign.record.id = idOf(foreign);
    foreign.record.origin = Origin::Imported;
    // The date itself has to wait until the whole file has been seen.
    foreign.record.finished = 0;
    TRY_LET(row, take(*foreign_, std::move(foreign.record), 0));
    if (row != nullptr) {
        written_.emplace_back(written, row);
        plan_.repaired += foreign.timeRepaired ? 1 : 0;
    }
    return {};
}

Result<> Planner::readShelf(const QJsonValue& list) {
    TRY_LET(entries, json::list(list, "shelf", ShelfItem::mostItems));
    for (qsizetype index = 0; index < entries.size(); ++index) {
        Result<ShelfItem> item = shelfItemFromJson(library_.catalog(), entries[index].toObject());
        if (!item) {
            return failure(PHRASE("import", "Shelf item %1: %2"), index + 1, item.error());
        }
        TRY_LET(held, library_.shelf().holds(*item));
        if (!held) {
            plan_.shelf.push_back(std::move(*item));
        }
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
    } else if (!name.empty() && named.at(group) != name) {
        plan_.groupConflicts.push_back({{game, group, name}, named.at(group)});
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
    TRY_LET(placement, library_.placementOf(packed));
    if (placement.kind == Placement::Kind::Skip ||
        !taken_.insert(stableHash(packed.record.id + packed.events.constData())).second) {
        ++row->skipped;
        ++plan_.skipped;
        return nullptr;
    }
    if (placement.kind == Placement::Kind::Fork || placement.kind == Placement::Kind::Revive) {
        constexpr int mostNamed = 10;
        NotableGames& notable =
            placement.kind == Placement::Kind::Fork ? plan_.forks : plan_.revived;
        if (++notable.count <= mostNamed) {
            notable.first.emplace_back(&game, packed.summary);
        }
    }
    if (foreign_ == nullptr) {
        widenDates(*row, lastPlayed);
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

Record recordOf(ForeignGame foreign, Origin origin) {
    Record& record = foreign.record;
    // A friend's copy must not keep the player from importing the solve as their own.
    record.id = idOf(foreign) + (origin == Origin::Received ? "-friend" : "");
    record.origin = origin;
    record.finished = std::holds_alternative<Date>(foreign.finished)
                          ? std::get<Date>(foreign.finished)
                          : currentDate();
    record.started = *record.finished - record.elapsed;
    return std::move(record);
}

Result<ImportPlan> planImport(Library& library, const ImportSource& source,
                              std::optional<DateOrder> dateOrder, Budget& budget) {
    const auto* text = std::get_if<QByteArray>(&source);
    TRY_LET(device, text != nullptr ? json::documentIn(*text)
                                    : json::openDocument(std::get<QString>(source)));
    Planner planner(library, dateOrder, budget);
    TRY(library.readTogether([&] { return planner.readDocument(*device); }));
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
    TRY_LET(added, library.merge(plan.added, gameAt, plan.groupNames, budget, plan.shelf));
    return ImportTally{added, plan.added + plan.skipped - added};
}

Result<ImportTally> applyImport(Library& library, const ImportPlan& plan) {
    Budget unlimited;
    return applyImport(library, plan, unlimited);
}

} // namespace puzzlebox
