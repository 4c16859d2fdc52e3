#include "core/library/tables/packed_game.h"

#include "core/formats/text.h"

#include <QtEndian>

#include <bit>

namespace puzzlebox {
namespace {

/// A packed summary is little-endian 64-bit words: these, and then the bits of each metric.
enum class Word { Group, Origin, Date, Outcome, Assisted, Analysed, Time, Length, Metrics };
/// Bits of the word `Assisted`, in which 1 alone has always meant a hint.
enum Mark { Helped = 1, OnlyAssisted = 2, Unearned = 4 };
/// The misses stand in the same word, above the marks.
constexpr int missesShift = 8;
constexpr auto leadingWords = static_cast<qsizetype>(Word::Metrics);
constexpr qsizetype wordSize = sizeof(qint64);

} // namespace

QByteArray packEvents(const std::vector<Event>& events) {
    // Never null, which SQL would store as NULL.
    QByteArray lines("");
    for (const Event& event : events) {
        lines.append(eventText(event).c_str()).append('\n');
    }
    lines.squeeze();
    return lines;
}

Result<std::vector<Event>> unpackEvents(const QByteArray& lines) {
    std::vector<Event> events;
    for (const std::string_view line :
         split({lines.constData(), static_cast<std::size_t>(lines.size())}, "\n")) {
        TRY_LET(event, parseEvent(line));
        events.push_back(std::move(event));
    }
    return events;
}

QByteArray packSummary(const Summary& summary) {
    std::vector<qint64> words{summary.group,
                              std::to_underlying(summary.origin),
                              summary.date,
                              std::to_underlying(summary.outcome),
                              (summary.helped     ? Helped
                               : summary.assisted ? OnlyAssisted
                                                  : 0) |
                                  (summary.earned ? 0 : Unearned) |
                                  (qint64{summary.misses} << missesShift),
                              summary.analysed,
                              summary.time,
                              summary.length};
    for (const double value : summary.metrics) {
        words.push_back(std::bit_cast<qint64>(value));
    }
    QByteArray bytes(std::ssize(words) * wordSize, Qt::Uninitialized);
    qToLittleEndian<qint64>(words.data(), std::ssize(words), bytes.data());
    return bytes;
}

Summary unpackSummary(const QByteArray& bytes) {
    const auto word = [&](Word index) {
        return qFromLittleEndian<quint64>(bytes.constData() + wordSize * std::to_underlying(index));
    };
    if (bytes.size() <= leadingWords * wordSize || bytes.size() % wordSize != 0 ||
        word(Word::Origin) >= originNames.all.size() ||
        word(Word::Outcome) >= outcomeNames.all.size()) {
        return {.outcome = Outcome::Abandoned};
    }
    MetricValues metrics(bytes.size() / wordSize - leadingWords);
    qFromLittleEndian<quint64>(QByteArrayView(bytes).sliced(leadingWords * wordSize).data(),
                               std::ssize(metrics), metrics.data());
    return {.group = static_cast<int>(word(Word::Group)),
            .origin = static_cast<Origin>(word(Word::Origin)),
            .date = static_cast<Date>(word(Word::Date)),
            .outcome = static_cast<Outcome>(word(Word::Outcome)),
            .assisted = (word(Word::Assisted) & (Helped | OnlyAssisted)) != 0,
            .helped = (word(Word::Assisted) & Helped) != 0,
            .earned = (word(Word::Assisted) & Unearned) == 0,
            .analysed = word(Word::Analysed) != 0,
            .time = static_cast<Millis>(word(Word::Time)),
            .length = static_cast<int>(word(Word::Length)),
            .metrics = std::move(metrics),
            .misses = static_cast<int>(word(Word::Assisted) >> missesShift)};
}

PackedGame::PackedGame(const Session& session)
    : record(session.record()),
      events(packEvents(std::exchange(record.events, {}))),
      summary(session.summary()),
      puzzleHash(session.puzzleHash()) {}

} // namespace puzzlebox
