#include "core/games/sliding/import/web_scores.h"

#include "core/formats/json.h"
#include "core/formats/text.h"
#include "core/games/sliding/board/notation.h"
#include "core/games/sliding/board/typed_state.h"
#include "core/games/sliding/import/timing.h"
#include "core/games/sliding/rules/rules.h"

#include <algorithm>
#include <cmath>

namespace puzzlebox::sliding {
namespace {

constexpr std::array<std::string_view, 2> gameModes{"normal", "blind"};
/// In the order of GameInfo::inputModes.
constexpr std::array<std::string_view, 3> moveModes{"slide", "click", "keyboard"};

Result<Board> scrambleOf(const json::Fields& fields) {
    TRY_LET(text, fields.text("scramble"));
    const std::string plain = halfWidth(text);
    const std::vector<std::string_view> tiles = split(plain, spacesAndCommas);
    const int side = std::clamp(static_cast<int>(std::lround(std::sqrt(tiles.size()))),
                                Board::shortestSide, Board::longestSide);
    TRY_LET(size, fields.integer("size", Board::shortestSide, Board::longestSide, side));
    if (std::ssize(tiles) != size * size) {
        return failure(
            PHRASE("sliding", "A scramble of size %1 has %2 tiles, but this one has %3."), size,
            size * size, tiles.size());
    }
    std::string state;
    for (std::size_t cell = 0; cell < tiles.size(); ++cell) {
        state.append(cell % size == 0 ? "/" : " ").append(tiles[cell]);
    }
    return parseState(state);
}

/// The site writes its figures as text; an editor may have made numbers of them.
std::optional<double> figureOf(const QJsonValue& value) {
    bool valid = value.isDouble();
    const double figure = valid ? value.toDouble() : value.toString().trimmed().toDouble(&valid);
    return valid && figure >= 0 && figure < 1e8 ? std::optional(figure) : std::nullopt;
}

/// The site drops the zero of 3.06 and pads what is left to "3.60". Its TPS is right, and tells
/// that from a true 3.60.
Millis repairedTime(Millis stated, std::size_t moves, std::optional<double> tps) {
    if (stated % 100 != 0 || tps.value_or(0) == 0) {
        return stated;
    }
    const Millis other = stated - stated % 1000 + stated % 1000 / 10;
    const double implied = 1000.0 * static_cast<double>(moves) / *tps;
    return std::abs(static_cast<double>(other) - implied) <
                   std::abs(static_cast<double>(stated) - implied)
               ? other
               : stated;
}

struct Moves {
    std::vector<Event> events;
    /// The site keeps no times for keys.
    bool timed = true;
};

Result<> addMove(Moves& moves, const QJsonValue& value) {
    Event event;
    if (value.isString()) {
        event.move = toUtf8(value.toString());
        moves.timed = false;
    } else {
        const json::Fields fields(value.toObject());
        TRY_LET(direction, fields.text("direction"));
        event.move = direction;
        if (fields["time"].isNull()) {
            moves.timed = false;
        } else {
            TRY_LET(time, json::wholeNumber(fields["time"], "time", 0, Event::latestTime));
            event.time = time;
        }
    }
    moves.events.push_back(std::move(event));
    return {};
}

Result<Moves> movesOf(const json::Fields& fields) {
    TRY_LET(sequence, json::list(fields["moveSequence"], "moveSequence", Record::mostEvents));
    Moves moves;
    moves.events.reserve(sequence.size());
    for (const QJsonValue value : std::as_const(sequence)) {
        if (const Result<> added = addMove(moves, value); !added) {
            return failure(PHRASE("sliding", "Move %1: %2"), moves.events.size() + 1,
                           added.error());
        }
    }
    if (moves.events.empty()) {
        return failure(PHRASE("sliding", "It has no moves."));
    }
    return moves;
}

/// The first click is where observation ends.
void startAfter(std::vector<Event>& events, Millis observation) {
    const Millis first = events.front().time;
    for (Event& event : events) {
        event.time = event.time == first ? observation : std::max(event.time, observation);
    }
}

/// The state that the moves solve, for a score that has lost its scramble.
Result<Board> scrambleBefore(const Moves& moves, const json::Fields& fields) {
    TRY_LET(size, fields.integer("size", Board::shortestSide, Board::longestSide));
    std::string letters;
    for (const Event& event : moves.events) {
        letters += event.move;
    }
    TRY_LET(solution, parseSlides(letters));
    return boardSolvedBy(solution, size, size);
}

/// On the clock. Where the site has no time, the moves or the TPS tell it.
Result<Millis> statedTime(const json::Fields& fields, const Moves& moves, Millis clockStart) {
    const double tps = figureOf(fields["tps"]).value_or(0);
    std::optional<double> seconds = figureOf(fields["time"]);
    if (!fields.has("time") && moves.timed) {
        return moves.events.back().time - clockStart;
    }
    if (!fields.has("time") && tps > 0) {
        seconds = figureOf(static_cast<double>(moves.events.size()) / tps);
    }
    if (!seconds) {
        return failure(PHRASE("sliding", "“time” must be in seconds, such as \"9.84\"."));
    }
    return std::llround(*seconds * 1000);
}

/// Where the site has none, the first click tells it. Keys cannot, and start at once.
Result<Millis> observationOf(const json::Fields& fields, const Moves& moves) {
    if (!fields.has("observeTime")) {
        return moves.events.front().time;
    }
    return json::wholeNumber(fields["observeTime"], "observeTime", 0, Event::latestTime / 2);
}

} // namespace

bool isWebScore(const QJsonObject& entry) {
    const json::Fields fields(entry);
    return !fields["moveSequence"].isUndefined() || !fields["scramble"].isUndefined();
}

Result<ForeignGame> readWebScore(const QJsonObject& entry) {
    const json::Fields fields(entry);
    const GameInfo& info = Sliding::info();
    TRY_LET(moves, movesOf(fields));
    TRY_LET(board,
            fields["scramble"].isNull() ? scrambleBefore(moves, fields) : scrambleOf(fields));
    TRY_LET(gameMode, fields.oneOf("gameMode", gameModes));
    TRY_LET(moveMode, fields.oneOf("moveMode", moveModes));
    TRY_LET(group, fields.integer("group", 1, info.groupCount));
    TRY_LET(observation, observationOf(fields, moves));
    TRY_LET(dateText, fields.text("dateTime"));
    TRY_LET(date, WrittenDate::parse(toQString(dateText)));

    const Sliding::Puzzle puzzle{board, gameModes[gameMode] == "blind"};
    const Millis clockStart = puzzle.blind ? 0 : observation;
    TRY_LET(stated, statedTime(fields, moves, clockStart));
    if (moves.timed) {
        startAfter(moves.events, observation);
        joinRuns(moves.events);
    } else {
        const Millis end =
            clockStart + repairedTime(stated, moves.events.size(), figureOf(fields["tps"]));
        spreadEvenly(moves.events, std::min(observation, end), end);
    }
    const Millis elapsed = moves.events.back().time;
    return ForeignGame{.record = {.game = std::string(info.id),
                                  .settings = Sliding::settingsOf(puzzle).text(),
                                  .puzzle = Sliding::toJson(puzzle),
                                  .group = group,
                                  .input = std::string(info.inputModes[moveMode].key),
                                  .timingEstimated = !moves.timed,
                                  .elapsed = elapsed,
                                  .events = std::move(moves.events)},
                       .finished = date,
                       .timeRepaired = elapsed - clockStart != stated};
}

} // namespace puzzlebox::sliding
