#include "core/library/exchange/record_json.h"

#include "core/formats/json.h"
#include "core/formats/text.h"

#include <QDateTime>

#include <algorithm>

namespace puzzlebox {
namespace {

Result<Date> dateField(const json::Fields& fields, std::string_view key) {
    TRY_LET(text, fields.text(key));
    const QDateTime date =
        QDateTime::fromString(toQString(upperCase(trimmed(text))), Qt::ISODateWithMs);
    if (!date.isValid() || date.timeSpec() == Qt::LocalTime) {
        return failure(
            PHRASE("import", "“%1” must be a date with its zone, such as 2026-12-25T13:52:25Z."),
            key);
    }
    return date.toMSecsSinceEpoch();
}

Result<std::vector<Event>> eventsField(const json::Fields& fields) {
    TRY_LET(texts, json::list(fields["events"], "events", Record::mostEvents));
    std::vector<Event> events;
    events.reserve(texts.size());
    for (const QJsonValue text : std::as_const(texts)) {
        if (!text.isString()) {
            return failure(PHRASE("import", "Event %1 must be text."), events.size() + 1);
        }
        TRY_LET(event, parseEvent(toUtf8(text.toString())));
        events.push_back(std::move(event));
    }
    return events;
}

/// The settings group personal bests, so a small puzzle must not pass for a large one.
Result<std::string> settingsField(const json::Fields& fields, const Game& game,
                                  const QJsonObject& puzzle) {
    TRY_LET(text, fields.text("settings"));
    TRY_LET(claimed, Settings::parse(game.info().settings, text));
    TRY_LET(adopted, game.adopt({.object = puzzle}));
    TRY_LET(actual, Settings::parse(game.info().settings, adopted.settings));
    for (const Setting& row : game.info().settings.rows) {
        if (row.kind == Setting::Kind::Size && claimed.value(row.key) != actual.value(row.key)) {
            return failure(PHRASE("import", "Its settings give the size %1, but its puzzle is %2."),
                           sizeText(claimed.value(row.key)), sizeText(actual.value(row.key)));
        }
    }
    return text;
}

Result<> readLabels(const json::Fields& fields, const GameInfo& info, Record& record) {
    constexpr std::size_t longestId = 64;
    TRY_LET(id, fields.text("id"));
    record.id = trimmed(id);
    if (record.id.empty() || record.id.size() > longestId) {
        return failure(PHRASE("import", "“id” must have 1 to %1 characters."), longestId);
    }
    if (std::ranges::any_of(record.id, [](unsigned char byte) { return byte < ' '; })) {
        return failure(PHRASE("import", "“id” cannot have control characters."));
    }
    TRY_LET(origin, fields.oneOf("origin", originNames.all));
    record.origin = static_cast<Origin>(origin);
    TRY_LET(group, fields.integer("group", 1, info.groupCount, 1));
    record.group = group;
    TRY_LET(seed, fields.text("seed", ""));
    if (!seed.empty()) {
        TRY(Seed::parse(seed));
    }
    record.seed = seed;
    TRY_LET(typedInput, fields.text("input", ""));
    const std::string input = lowerCase(trimmed(typedInput));
    if (!input.empty() && std::ranges::count(info.inputModes, input, &Choice::key) == 0) {
        return failure(PHRASE("import", "“%1” is not an input mode of this game."), excerpt(input));
    }
    record.input = input;
    TRY_LET(belated, fields.flag("belated"));
    record.belated = belated;
    TRY_LET(source, fields.text("from", ""));
    if (source.size() > longestId) {
        return failure(PHRASE("import", "“from” can have at most %1 characters."), longestId);
    }
    record.source = trimmed(source);
    return {};
}

} // namespace

QJsonObject recordJson(const Record& record, Date lastPlayed) {
    QJsonArray events;
    for (const Event& event : record.events) {
        events.append(toQString(eventText(event)));
    }
    QJsonObject object{{"id", toQString(record.id)},
                       {"game", toQString(record.game)},
                       {"rules_version", record.rulesVersion},
                       {"settings", toQString(record.settings)},
                       {"seed", toQString(record.seed)},
                       {"puzzle", record.puzzle},
                       {"started", isoDate(record.started)},
                       {record.finished ? "finished" : "last_played",
                        isoDate(record.finished.value_or(lastPlayed))},
                       {"origin", toQString(originNames[record.origin])},
                       {"group", record.group},
                       {"input", toQString(record.input)},
                       {"timing_estimated", record.timingEstimated},
                       {"elapsed_ms", qint64{record.elapsed}},
                       {"events", events}};
    if (record.belated) {
        object["belated"] = true;
    }
    if (!record.source.empty()) {
        object["from"] = toQString(record.source);
    }
    return object;
}

Result<ExportedGame> recordFromJson(Catalog catalog, const QJsonObject& object) {
    const json::Fields fields(object);
    TRY_LET(name, fields.text("game"));
    TRY_LET(game, findGame(catalog, name));
    TRY_LET(rulesVersion, fields.integer("rules_version", 1, std::numeric_limits<int>::max()));
    TRY(game->checkRulesVersion(rulesVersion));
    TRY_LET(puzzle, fields.object("puzzle"));
    TRY_LET(settings, settingsField(fields, *game, puzzle));
    TRY_LET(started, dateField(fields, "started"));
    const bool finished = fields.has("finished") || !fields.has("last_played");
    TRY_LET(lastPlayed, dateField(fields, finished ? "finished" : "last_played"));
    TRY_LET(estimated, fields.flag("timing_estimated"));
    TRY_LET(elapsed, json::wholeNumber(fields["elapsed_ms"], "elapsed_ms", 0, Event::latestTime));
    TRY_LET(events, eventsField(fields));
    Record record{.game = std::string(game->info().id),
                  .rulesVersion = rulesVersion,
                  .settings = settings,
                  .puzzle = puzzle,
                  .started = started,
                  .finished = finished ? std::optional(lastPlayed) : std::nullopt,
                  .timingEstimated = estimated,
                  .elapsed = elapsed,
                  .events = std::move(events)};
    TRY(readLabels(fields, game->info(), record));
    return ExportedGame{game, std::move(record), lastPlayed};
}

} // namespace puzzlebox
