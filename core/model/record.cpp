#include "core/model/record.h"

#include "core/formats/text.h"

#include <QDateTime>
#include <QTimeZone>
#include <QUuid>

namespace puzzlebox {
namespace {

constexpr Names<Event::Kind, 13> eventNames{{"move", "run", "undo", "redo", "hint", "analysis",
                                             "pause", "give-up", "note", "seen", "miss", "solved",
                                             "failed"}};

} // namespace

std::string eventText(const Event& event) {
    std::string text = std::to_string(event.time) + ' ' + std::string(eventNames[event.kind]);
    return event.hasText() ? text + ' ' + event.move : text;
}

Result<Event> parseEvent(std::string_view text) {
    const bool plausible = text.size() <= 2 * Event::longestText && !text.contains('\0');
    const std::vector<std::string_view> words = split(plausible ? text : "");
    if (words.size() >= 2) {
        const std::optional<Millis> time = parseNumber<Millis>(words[0]);
        const std::optional<Event::Kind> kind = eventNames.find(lowerCase(words[1]));
        if (time && *time >= 0 && *time <= Event::latestTime && kind) {
            Event event{*kind, *time, words.size() > 2 ? std::string(words[2]) : std::string()};
            if (words.size() == (event.hasText() ? 3U : 2U)) {
                return event;
            }
        }
    }
    return failure(PHRASE("record", "“%1” is not an event."), excerpt(text));
}

std::string newRecordId() {
    return toUtf8(QUuid::createUuid().toString(QUuid::WithoutBraces));
}

Date currentDate() {
    return QDateTime::currentMSecsSinceEpoch();
}

QString isoDate(Date date) {
    // Without toUTC(), Qt 6.4 writes "+00:00" in place of "Z".
    const QDateTime utc = QDateTime::fromMSecsSinceEpoch(date, QTimeZone::utc()).toUTC();
    return utc.toString(Qt::ISODateWithMs);
}

} // namespace puzzlebox
