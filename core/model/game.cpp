#include "core/model/game.h"

#include "core/formats/json.h"
#include "core/formats/text.h"
#include "core/model/input_checks.h"

namespace puzzlebox {

Record Game::newRecord(QJsonObject puzzle, const Settings& settings) const {
    return {.id = newRecordId(),
            .game = std::string(info().id),
            .rulesVersion = info().rulesVersion,
            .settings = settings.text(),
            .puzzle = std::move(puzzle),
            .started = currentDate()};
}

Result<Record> Game::generate(const Settings& settings, const Seed& seed, Budget& budget) const {
    Rng rng(seed.number());
    TRY_LET(puzzle, makePuzzle(settings, rng, budget));
    Record record = newRecord(puzzle, settings);
    record.seed = seed.text();
    return record;
}

Result<Record> Game::generate(const QJsonObject& parameters, const Settings& settings,
                              const Seed& seed, Budget& budget) const {
    Rng rng(seed.number());
    TRY_LET(made, makePuzzle(parameters, settings, rng, budget));
    Record record = newRecord(made.puzzle, made.settings);
    record.seed = seed.text();
    record.origin = Origin::Pasted;
    return record;
}

Settings Game::dailySettings(int weekday) const {
    return Settings(info().settings).with(info().dailySettings[weekday]).value();
}

Result<Record> Game::generateDaily(int weekday, const Seed& seed, Budget& budget) const {
    Rng rng(seed.number());
    TRY_LET(puzzle, makeDaily(weekday, rng, budget));
    Record record = newRecord(puzzle, dailySettings(weekday));
    record.seed = seed.text();
    record.origin = Origin::Daily;
    return record;
}

Result<Record> Game::adopt(const InputItem& item) const {
    if (item.object) {
        TRY_LET(named, json::Fields(*item.object).text("game", info().id));
        if (lowerCase(trimmed(named)) != info().id) {
            return failure(PHRASE("record", "This puzzle is for “%1”, not for “%2”."),
                           excerpt(named), info().id);
        }
    }
    TRY(checkItem(info(), item));
    TRY_LET(adopted, readPuzzle(item));
    Record record = newRecord(adopted.puzzle, adopted.settings);
    record.origin = Origin::Pasted;
    return record;
}

Result<> Game::checkRulesVersion(int version) const {
    if (version > info().rulesVersion) {
        return failure(PHRASE("record", "This game was played with a newer version of Puzzlebox."));
    }
    return {};
}

Result<std::unique_ptr<Session>> Game::load(Record record) const {
    TRY(checkRulesVersion(record.rulesVersion));
    TRY_LET(settings, Settings::parse(info().settings, record.settings));
    record.settings = settings.text();
    const std::vector<Event> events = std::exchange(record.events, {});
    const Millis elapsed = std::exchange(record.elapsed, 0);
    TRY_LET(session, begin(std::move(record)));
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (const Result<> appended = session->append(events[index]); !appended) {
            return failure(PHRASE("record", "Event %1 (%2): %3"), index + 1,
                           excerpt(eventText(events[index])), appended.error());
        }
    }
    session->setElapsed(elapsed);
    if (session->record().finished && !session->isOver()) {
        return failure(PHRASE("record", "It is marked as finished, but its moves do not end it."));
    }
    return std::move(session);
}

Result<const Game*> findGame(Catalog catalog, std::string_view id) {
    std::vector<std::string> ids;
    for (const Game* game : catalog) {
        if (game->info().id == lowerCase(trimmed(id))) {
            return game;
        }
        ids.emplace_back(game->info().id);
    }
    return failure(PHRASE("record", "There is no game “%1”. The games are: %2."), excerpt(id),
                   join(ids, ", "));
}

Record retryOf(const Record& record) {
    return {.id = newRecordId(),
            .game = record.game,
            .rulesVersion = record.rulesVersion,
            .settings = record.settings,
            .seed = record.seed,
            .puzzle = record.puzzle,
            .started = currentDate(),
            .origin = record.origin == Origin::Received ? Origin::Shared : Origin::Retry,
            .group = record.group};
}

Record branchOf(const Session& session, int frame) {
    const Record& source = session.record();
    const Frame& fork = session.frames()[frame];
    Record branch = retryOf(source);
    branch.origin = Origin::Branch;
    branch.timingEstimated = source.timingEstimated;
    branch.events.assign(source.events.begin(), source.events.begin() + fork.eventCount);
    branch.elapsed = fork.time;
    return branch;
}

int undosUntil(const Session& session, const std::function<bool(const Session&)>& reached) {
    const std::unique_ptr<Session> copy = session.clone();
    int undos = 0;
    while (!reached(*copy) && copy->append({Event::Kind::Undo, copy->record().elapsed})) {
        ++undos;
    }
    return undos;
}

Result<> playMoves(Session& session, const std::vector<std::string>& moves, Millis interval) {
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Event event{Event::Kind::Move, session.record().elapsed + interval, moves[index]};
        if (const Result<> played = session.append(event); !played) {
            return failure(PHRASE("record", "Move %1 (%2): %3"), index + 1, excerpt(moves[index]),
                           played.error());
        }
    }
    return {};
}

} // namespace puzzlebox
