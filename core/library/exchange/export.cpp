#include "core/library/exchange/export.h"

#include "core/formats/csv.h"
#include "core/formats/json.h"
#include "core/formats/text_file.h"
#include "core/library/exchange/record_json.h"
#include "core/model/share_code.h"
#include "core/scores/scoreboard.h"

#include <QFileInfo>
#include <QSaveFile>

#include <algorithm>

namespace puzzlebox {
namespace {

/// One export in progress, from one state of the library.
class Exporter {
public:
    Exporter(Library& library, Catalog games, const QString& path, Budget& budget)
        : library_(library), games_(games), file_(path), budget_(budget) {}

    Result<ExportTally> run(Result<> (Exporter::*writeAll)());
    Result<> writeJson();
    Result<> writeCsv();

private:
    using GameWriter = std::function<void(const Session&, std::size_t index)>;

    /// Loads one game at a time. One that the rules refuse would make the whole file unreadable.
    Result<> eachGame(std::span<const Summary> summaries, const GameWriter& write);

    Library& library_;
    Catalog games_;
    QSaveFile file_;
    Budget& budget_;
    std::size_t total_ = 0;
    ExportTally tally_;
};

Result<ExportTally> Exporter::run(Result<> (Exporter::*writeAll)()) {
    const QFileInfo target(file_.fileName());
    for (const char* suffix : {"", "-wal", "-shm"}) {
        if (target.exists() && target == QFileInfo(library_.path() + suffix)) {
            return unwritable(file_.fileName(), PHRASE("export", "it is the library itself"));
        }
    }
    TRY(beginSaving(file_));
    TRY(library_.readTogether([&] { return (this->*writeAll)(); }));
    TRY(finishSaving(file_));
    budget_.setProgress(1);
    return tally_;
}

Result<> Exporter::eachGame(std::span<const Summary> summaries, const GameWriter& write) {
    for (std::size_t index = 0; index < summaries.size(); ++index) {
        TRY(advance(budget_, tally_.exported + tally_.unreadable.size(), total_));
        if (const auto session = library_.load(summaries[index].id)) {
            write(**session, index);
            ++tally_.exported;
        } else {
            tally_.unreadable.emplace_back(PHRASE("export", "The game %1 was left out: %2"),
                                           summaries[index].id, session.error());
        }
    }
    return {};
}

Result<> Exporter::writeJson() {
    std::vector<Summary> summaries;
    QByteArrayList groups;
    for (const Game* game : games_) {
        for (const auto list : {&Library::finished, &Library::unfinished}) {
            TRY_LET(found, (library_.*list)(*game));
            // A won game that can be played on is in both lists.
            std::ranges::copy_if(found, std::back_inserter(summaries), [list](const Summary& each) {
                return each.unfinished == (list == &Library::unfinished);
            });
        }
        TRY_LET(names, library_.groupNames(*game));
        for (const auto& [group, name] : names) {
            groups.append(json::compact({{"game", toQString(game->info().id)},
                                         {"group", group},
                                         {"name", toQString(name)}}));
        }
    }
    TRY_LET(made, library_.shelf().items());
    QByteArrayList shelf;
    for (const ShelfItem& item : made) {
        if (std::ranges::count(games_, item.game) > 0) {
            shelf.append(json::compact(shelfItemJson(item)));
        }
    }
    total_ = summaries.size();
    file_.write(QByteArray(R"({"format":")") + exportFormat + R"(","version":)" +
                QByteArray::number(exportVersion) + ",\n\"groups\":[" + groups.join(',') +
                (shelf.isEmpty() ? QByteArray() : "],\n\"shelf\":[\n" + shelf.join(",\n")) +
                "],\n\"games\":[");
    TRY(eachGame(summaries, [&](const Session& session, std::size_t index) {
        file_.write(tally_.exported == 0 ? "\n" : ",\n");
        file_.write(json::compact(recordJson(session.record(), summaries[index].date)));
    }));
    file_.write("\n]}\n");
    return {};
}

/// The columns of the games' own figures. Games that share a key share its column.
std::vector<std::string_view> figureKeys(Catalog games) {
    std::vector<std::string_view> keys{"time_ms", "length"};
    for (const Game* game : games) {
        for (const Metric& metric : game->info().metrics) {
            if (std::ranges::count(keys, metric.key) == 0) {
                keys.push_back(metric.key);
            }
        }
    }
    return keys;
}

QByteArray csvHeader(std::span<const std::string_view> figures) {
    QByteArray header = "game,finished,status,settings,group,group_name,origin,input,counts";
    for (const std::string_view key : figures) {
        header.append(',').append(QByteArrayView(key.data(), key.size()));
    }
    for (const int size : averageSizes) {
        header += ",ao" + QByteArray::number(size) + "_ms";
    }
    // Without the mark, Excel reads UTF-8 in the system's code page.
    return utf8Mark.toByteArray() + header + ",seed,puzzle,moves,id\r\n";
}

void addFigures(CsvRow& row, const GameInfo& info, const Summary& summary,
                std::span<const std::string_view> keys, const Averages& averages) {
    const auto add = [&](double value) {
        const int places = value == std::floor(value) ? 0 : 3;
        row.addValue(hasValue(value) ? QByteArray::number(value, 'f', places) : QByteArray());
    };
    add(static_cast<double>(summary.time));
    add(summary.length);
    for (const std::string_view key : keys.subspan(2)) {
        const auto metric = std::ranges::find(info.metrics, key, &Metric::key);
        const double value =
            metric == info.metrics.end() ? noValue : summary.metrics[metric - info.metrics.begin()];
        if (hasValue(value) && !metric->levels.empty()) {
            row.addText(toQString(metric->levels[static_cast<int>(value)].key));
        } else {
            add(value);
        }
    }
    for (const double average : averages) {
        add(averageTime(info, average));
    }
}

Result<> Exporter::writeCsv() {
    std::vector<std::vector<Summary>> lists;
    for (const Game* game : games_) {
        TRY_LET(finished, library_.finished(*game));
        total_ += finished.size();
        lists.push_back(std::move(finished));
    }
    const std::vector<std::string_view> figures = figureKeys(games_);
    file_.write(csvHeader(figures));
    for (std::size_t number = 0; number < games_.size(); ++number) {
        const Game& game = *games_[number];
        const Scoreboard scores(game.info(), lists[number]);
        TRY_LET(groupNames, library_.groupNames(game));
        TRY(eachGame(lists[number], [&](const Session& session, std::size_t index) {
            const Summary& summary = lists[number][index];
            const Record& record = session.record();
            CsvRow row;
            row.addValue(record.game.c_str());
            // Local time without a zone is the one form that every spreadsheet takes for a date.
            row.addValue(QDateTime::fromMSecsSinceEpoch(summary.date)
                             .toString(u"yyyy-MM-dd HH:mm:ss")
                             .toUtf8());
            row.addText(toQString(outcomeNames[summary.outcome]));
            row.addText(toQString(record.settings));
            row.addValue(QByteArray::number(record.group));
            row.addText(toQString(groupNames[record.group]));
            row.addText(toQString(originNames[record.origin]));
            row.addText(toQString(record.input));
            row.addValue(counts(summary) ? "TRUE" : "FALSE");
            addFigures(row, game.info(), summary, figures, scores.row(index).averages);
            row.addText(toQString(record.seed));
            const std::string puzzle = game.puzzleText(session);
            for (const std::string& text :
                 {toQString(puzzle).size() <= CsvRow::longestCell ? puzzle
                                                                  : puzzleCode(game, session),
                  game.joinMoves(session.movesTo(session.lastFrame()))}) {
                const bool fits = toQString(text).size() <= CsvRow::longestCell;
                row.addText(fits ? toQString(text) : QString());
                tally_.emptyCells += fits ? 0 : 1;
            }
            row.addText(toQString(record.id));
            file_.write(row.line());
        }));
    }
    return {};
}

} // namespace

Result<ExportTally> exportJson(Library& library, Catalog games, const QString& path,
                               Budget& budget) {
    return Exporter(library, games, path, budget).run(&Exporter::writeJson);
}

Result<ExportTally> exportCsv(Library& library, Catalog games, const QString& path,
                              Budget& budget) {
    return Exporter(library, games, path, budget).run(&Exporter::writeCsv);
}

} // namespace puzzlebox
