#include "core/library/forms.h"

#include "core/library/tables/packed_game.h"

#include <QCryptographicHash>

namespace puzzlebox {

namespace {

constexpr std::size_t forkDigits = 8;
/// An id has at most 64 bytes.
constexpr std::size_t longestFamily = 63 - forkDigits;

std::vector<Event> courseOf(const Record& record) {
    std::vector<Event> course = record.events;
    std::erase_if(course, [](const Event& event) {
        return event.kind == Event::Kind::Pause || event.kind == Event::Kind::Annotation;
    });
    return course;
}

} // namespace

FormComparison compareForms(const Record& stored, const Record& incoming) {
    using enum FormComparison::Kind;
    const std::vector<Event> ours = courseOf(stored);
    const std::vector<Event> theirs = courseOf(incoming);
    const auto [own, other] = std::ranges::mismatch(ours, theirs);
    if (other == theirs.end()) {
        const bool addsMarks =
            own == ours.end() && !stored.finished && incoming.events.size() > stored.events.size();
        return {addsMarks ? Continuation : NothingNew};
    }

    const QByteArray hash = QCryptographicHash::hash(packEvents({theirs.begin(), other + 1}),
                                                     QCryptographicHash::Sha256);
    return {own == ours.end() && !stored.finished ? Continuation : Fork,
            familyOf(incoming.id) + '~' + hash.toHex().left(forkDigits).constData()};
}

std::string familyOf(const std::string& id) {
    const bool isFork = id.size() > forkDigits && id[id.size() - forkDigits - 1] == '~';
    std::size_t length = isFork ? id.size() - forkDigits - 1 : std::min(id.size(), longestFamily);
    // Never within a character.
    while (length > 0 && (static_cast<unsigned char>(id[length]) & 0xc0U) == 0x80U) {
        --length;
    }
    return id.substr(0, length);
}

} // namespace puzzlebox
