#include "core/games/sliding/import/slidysim.h"

#include "core/formats/json.h"
#include "core/formats/text.h"
#include "core/games/sliding/board/notation.h"
#include "core/games/sliding/board/objective.h"
#include "core/games/sliding/board/typed_state.h"
#include "core/games/sliding/import/inflate.h"
#include "core/games/sliding/import/timing.h"
#include "core/games/sliding/rules/rules.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace puzzlebox::sliding {
namespace {

constexpr std::string_view replayAddress = "https://slidysim.github.io/replay?r=";
constexpr std::string_view payloadLetters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789%+/=_-";
/// Of a link, and of what each of its layers unpacks to. A 10×10 solve takes about 10 kB.
constexpr qsizetype largestLink = qsizetype{4} << 20;
/// In one link.
constexpr int mostLinkMoves = 500'000;
constexpr double longestSolve = 1e10;

constexpr Phrase damagedLinkPhrase =
    PHRASE("sliding", "This slidysim link is damaged or cut short. Copy all of it again.");
constexpr Phrase largeLinkPhrase =
    PHRASE("sliding", "This slidysim link holds more than the limit of %1 MB.");

/// What a link tells of one solve.
struct LinkedSolve {
    Sliding::Puzzle puzzle;
    std::vector<Slide> moves;
    /// From the start of moving, one a move; empty if they were not kept.
    std::vector<Millis> times;
    /// Both are negative where they are not known. In a blind solve, `total` includes `memo`.
    double total = -1;
    double memo = -1;
};

Result<QByteArray> unpacked(const QByteArray& base64) {
    const auto plain = inflated(QByteArray::fromBase64(base64), largestLink);
    if (plain) {
        return *plain;
    }
    return plain.error() == InflateFault::TooLarge ? failure(largeLinkPhrase, largestLink >> 20)
                                                   : failure(damagedLinkPhrase);
}

Result<QJsonArray> itemsOf(std::string_view link) {
    if (std::ssize(link) > largestLink) {
        return failure(largeLinkPhrase, largestLink >> 20);
    }
    const std::size_t start = std::min(link.find("?r="), link.find("&r="));
    if (start == std::string_view::npos) {
        return failure(damagedLinkPhrase);
    }
    link.remove_prefix(start + 3);
    link = link.substr(0, link.find_first_not_of(payloadLetters));
    // A chat may encode a link that is already encoded.
    QByteArray base64 = QByteArray::fromPercentEncoding(
        QByteArray::fromPercentEncoding(QByteArrayView(link).toByteArray()));
    TRY_LET(text, unpacked(base64.replace('-', '+').replace('_', '/')));
    const Result<QJsonValue> items = json::parse(text);
    if (!items || !items->isArray()) {
        return failure(damagedLinkPhrase);
    }
    return items->toArray();
}

/// Slidysim writes numbers as text too, and −1 for what it does not know.
double numberOf(const QJsonValue& value) {
    bool valid = value.isDouble();
    const double number = valid ? value.toDouble() : value.toString().toDouble(&valid);
    return valid && std::isfinite(number) ? number : -1;
}

/// Takes the times of the next solve from a list that may go on with those of others.
Result<std::vector<Millis>> takeTimes(std::span<const double>& left, std::size_t count) {
    if (left.empty() || left.front() < 0) {
        left = left.subspan(left.empty() ? 0 : 1);
        return {};
    }
    if (left.size() < count) {
        return failure(damagedLinkPhrase);
    }
    std::vector<Millis> times;
    times.reserve(count);
    for (const double time : left.first(count)) {
        if (time < 0 || time > longestSolve) {
            return failure(damagedLinkPhrase);
        }
        times.push_back(std::max<Millis>(std::llround(time), times.empty() ? 0 : times.back()));
    }
    left = left.subspan(count);
    return times;
}

std::vector<double> numbersIn(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string_view word : split(text, "[],; ")) {
        numbers.push_back(numberOf(toQString(word)));
    }
    return numbers;
}

/// `room` is how many more moves the link may have.
Result<std::vector<Slide>> solutionOf(std::string_view text, std::ptrdiff_t& room) {
    if (text.empty() || text == "-1") {
        return failure(
            PHRASE("sliding",
                   "This slidysim link has a result but no moves, so there is nothing to replay."));
    }
    TRY_LET(moves, parseSlides(text));
    room -= std::ssize(moves);
    if (room < 0) {
        return failure(PHRASE("sliding", "This slidysim link has more moves than the limit of %1."),
                       mostLinkMoves);
    }
    return moves;
}

double timeAt(double tps, std::size_t moves) {
    return tps > 0 ? 1000 * static_cast<double>(moves) / tps : -1;
}

Result<Record> recordOf(const LinkedSolve& solve) {
    Record record{.game = std::string(Sliding::info().id),
                  .settings = Sliding::settingsOf(solve.puzzle).text(),
                  .puzzle = Sliding::toJson(solve.puzzle),
                  .timingEstimated = solve.times.empty()};
    Board board = solve.puzzle.scramble;
    // A solve that goes on after the goal ended there, as it would here.
    for (const Slide slide : untilDone(Objective{}, board, solve.moves)) {
        if (!board.apply(slide)) {
            break;
        }
        record.events.push_back({.move = slidesText({&slide, 1})});
    }
    if (record.events.empty() || !board.isSolved()) {
        return failure(
            PHRASE("sliding", "The moves of this slidysim link do not solve its state."));
    }
    if (solve.total > longestSolve) {
        return failure(damagedLinkPhrase);
    }
    const Millis total = std::llround(std::max(solve.total, 0.0));
    if (record.timingEstimated) {
        if (total == 0) {
            return failure(PHRASE(
                "sliding",
                "This slidysim link has no timing. Paste its moves alone to open the puzzle."));
        }
        spreadEvenly(record.events, std::llround(std::clamp(solve.memo, 0.0, solve.total)), total);
    } else {
        const Millis memo =
            solve.puzzle.blind ? std::max<Millis>(total - solve.times.back(), 0) : 0;
        for (std::size_t index = 0; index < record.events.size(); ++index) {
            // Our clock starts with the first move, and slidysim's may start just before it.
            const bool first = !solve.puzzle.blind && solve.times[index] == solve.times[0];
            record.events[index].time = first ? 0 : memo + solve.times[index];
        }
        joinRuns(record.events);
    }
    record.elapsed = record.events.back().time;
    return record;
}

/// [solution, TPS × 1000, state, times]
Result<std::vector<ForeignGame>> readShort(const QJsonArray& items) {
    if (!items.at(0).isString()) {
        return failure(damagedLinkPhrase);
    }
    const std::string state = toUtf8(items.at(2).toString());
    const std::vector<std::string_view> rows = split(state, "/");
    const bool hasState = rows.size() > 1;
    if (hasState) {
        TRY(checkBoardSize(static_cast<int>(split(rows[0]).size()), static_cast<int>(rows.size())));
    }
    std::ptrdiff_t room = mostLinkMoves;
    TRY_LET(moves, solutionOf(toUtf8(items.at(0).toString()), room));
    TRY_LET(board, hasState ? parseState(state) : boardSolvedBy(moves));
    std::vector<double> numbers = numbersIn(toUtf8(items.at(3).toString()));
    const QJsonArray listed = items.at(3).toArray();
    for (const QJsonValue time : listed) {
        numbers.push_back(numberOf(time));
    }
    std::span<const double> left = numbers;
    TRY_LET(times, takeTimes(left, moves.size()));
    if (!left.empty()) {
        return failure(damagedLinkPhrase);
    }
    const double total = times.empty() ? timeAt(numberOf(items.at(1)) / 1000, moves.size()) : -1;
    TRY_LET(record, recordOf({{board}, moves, times, total}));
    return std::vector<ForeignGame>{{.record = std::move(record)}};
}

std::string inputModeOf(const QString& controls) {
    for (const auto& [theirs, ours] : {std::pair("Mouse", "hover"),
                                       {"Keyboard", "keyboard"},
                                       {"Click", "click"},
                                       {"Touch", "click"}}) {
        if (controls == theirs) {
            return ours;
        }
    }
    return {};
}

/// A link has one date, which is taken for the end of its last solve.
void addDates(std::vector<ForeignGame>& games, double timestamp) {
    constexpr double endOfYear9999 = 2.534e14;
    if (timestamp <= 0 || timestamp >= endOfYear9999) {
        return;
    }
    Date finished = std::llround(timestamp);
    for (auto game = games.rbegin(); game != games.rend() && finished > game->record.elapsed;
         ++game) {
        game->finished = finished;
        finished -= game->record.elapsed + 1;
    }
}

/// "solutions;seconds;moves;TPS;memo seconds;[times]", with commas between solves.
Result<std::vector<ForeignGame>> readSolves(std::string_view data, const Sliding::Puzzle& goal,
                                            double overallTps) {
    constexpr std::size_t mostSolves = 10'000;
    const std::size_t bracket = std::min(data.find('['), data.size());
    std::array<std::string_view, 5> fields;
    for (std::string_view rest = data.substr(0, bracket); std::string_view & field : fields) {
        field = rest.substr(0, rest.find(';'));
        rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    }
    const std::vector<std::string_view> solutions = split(fields[0], ",");
    const std::vector<double> seconds = numbersIn(fields[1]);
    const std::vector<double> rates = numbersIn(fields[3]);
    const std::vector<double> memos = numbersIn(goal.blind ? fields[4] : "");
    const std::vector<double> numbers = numbersIn(data.substr(bracket));
    std::span<const double> left = numbers;
    std::ptrdiff_t room = mostLinkMoves;
    std::vector<ForeignGame> games;
    for (const std::string_view solution :
         std::span(solutions).first(std::min(solutions.size(), mostSolves))) {
        const auto own = [&](const std::vector<double>& list) {
            return games.size() < list.size() ? list[games.size()] : -1;
        };
        TRY_LET(moves, solutionOf(solution, room));
        TRY_LET(board, boardSolvedBy(moves, goal.scramble.width(), goal.scramble.height()));
        TRY_LET(times, takeTimes(left, moves.size()));
        const double total = own(seconds) > 0
                                 ? 1000 * own(seconds)
                                 : timeAt(own(rates) > 0 ? own(rates) : overallTps, moves.size());
        TRY_LET(record, recordOf({{board, goal.blind}, moves, times, total, 1000 * own(memos)}));
        games.push_back({.record = std::move(record)});
    }
    if (games.empty() || games.size() < solutions.size() || !left.empty()) {
        return failure(damagedLinkPhrase);
    }
    return games;
}

/// [score, solves, event, TPS × 1000, width, height, …]
Result<std::vector<ForeignGame>> readLong(const QJsonArray& items) {
    const QJsonValue score = items.at(0);
    const QString mode = score["gameMode"].toString("Standard");
    if (mode != "Standard" && mode != "BLD") {
        return failure(
            PHRASE(
                "sliding",
                "This slidysim link is of the kind “%1”, which cannot be played here. Standard and blind solves can."),
            excerpt(toUtf8(mode)));
    }
    const auto sideAt = [&](int index) {
        return static_cast<int>(std::clamp(numberOf(items.at(index)), 0.0, 1e6));
    };
    TRY(checkBoardSize(sideAt(4), sideAt(5)));
    TRY_LET(data, unpacked(items.at(1).toString().toLatin1()));
    TRY_LET(games, readSolves(data.constData(), {Board(sideAt(4), sideAt(5)), mode == "BLD"},
                              numberOf(items.at(3)) / 1000));
    for (ForeignGame& game : games) {
        game.record.input = inputModeOf(score["controls"].toString());
    }
    addDates(games, numberOf(score["timestamp"]));
    return std::move(games);
}

} // namespace

std::vector<std::string_view> slidysimLinksIn(std::string_view line) {
    static const std::string addressLetters = std::string(payloadLetters) + ".?&";
    std::vector<std::string_view> links;
    for (std::size_t host = line.find("slidysim."); host != std::string_view::npos;) {
        const std::size_t end = std::min(line.find_first_not_of(addressLetters, host), line.size());
        if (const std::string_view link = line.substr(host, end - host); link.contains("/replay")) {
            links.push_back(link);
        }
        host = line.find("slidysim.", end);
    }
    return links;
}

Result<std::vector<ForeignGame>> readSlidysimLink(std::string_view link) {
    constexpr int itemsOfLongLink = 10;
    TRY_LET(items, itemsOf(link));
    return items.size() < itemsOfLongLink ? readShort(items) : readLong(items);
}

std::string slidysimLink(const Board& start, std::span<const Slide> solution,
                         std::span<const Millis> times, bool estimated) {
    // qCompress puts the plain length before the zlib stream.
    constexpr int lengthSize = 4;
    QJsonArray sinceFirst;
    for (const Millis time : times) {
        sinceFirst.append(qint64{time - times.front()});
    }
    const Millis total = times.back() - times.front();
    const qint64 tps = total > 0 ? (std::ssize(solution) * 1'000'000 + total / 2) / total : -1;
    const QJsonArray items{toQString(slidesText(solution)), tps, toQString(stateText(start)),
                           estimated ? QJsonValue(-1) : sinceFirst};
    const QByteArray packed =
        qCompress(QJsonDocument(items).toJson(QJsonDocument::Compact), 9).mid(lengthSize);
    return std::string(replayAddress) + packed.toBase64().toPercentEncoding().constData();
}

} // namespace puzzlebox::sliding
