#include "core/games/sliding/import/timing.h"

#include <algorithm>

namespace puzzlebox::sliding {

void joinRuns(std::span<Event> events) {
    for (std::size_t index = 1; index < events.size(); ++index) {
        const Event& before = events[index - 1];
        if (events[index].time == before.time && events[index].move == before.move) {
            events[index].kind = Event::Kind::Run;
        }
    }
}

void spreadEvenly(std::span<Event> events, Millis first, Millis last) {
    const Millis gaps = std::max<Millis>(std::ssize(events) - 1, 1);
    for (Millis index = 0; index < std::ssize(events); ++index) {
        events[index].time = first + (last - first) * index / gaps;
    }
}

} // namespace puzzlebox::sliding
