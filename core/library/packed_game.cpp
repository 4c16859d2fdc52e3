#include "core/library/packed_game.h"

#include "core/base/text.h"

namespace puzzlebox {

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

PackedGame::PackedGame(const Session& session)
    : record(session.record()),
      events(packEvents(std::exchange(record.events, {}))),
      summary(session.summary()) {}

} // namespace puzzlebox
