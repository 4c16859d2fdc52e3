#include "core/games/tower/rules/notes.h"

#include "core/formats/text.h"
#include "core/games/tower/world/part_json.h"

namespace puzzlebox::tower {
namespace {

constexpr qsizetype stripCount = 8;
constexpr qsizetype stripSize = Picture::byteCount / stripCount;

/// Strip 0 starts afresh, so a picture that a crash cut short does no harm.
Result<> addStrip(Notes& notes, int row, std::string_view number, std::string_view base64) {
    const int index = parseNumber<int>(number).value_or(-1);
    const QByteArray strip = QByteArray::fromBase64(toQString(base64).toLatin1());
    if (strip.size() != stripSize || (index != 0 && index * stripSize != notes.strips.size())) {
        return failure(PHRASE("tower", "A part of a monster's picture is missing or damaged."));
    }
    notes.strips = index == 0 ? strip : notes.strips + strip;
    if (const std::optional<Picture> whole = Picture::from(notes.strips)) {
        notes.pictures[row] = *whole;
        notes.strips.clear();
    }
    return {};
}

} // namespace

std::string Notes::marking(int frame) {
    return "mark:" + std::to_string(frame);
}

std::string Notes::unmarking(int frame) {
    return "un" + marking(frame);
}

std::string Notes::disguising(int row, const Guise& guise) {
    const QByteArray name = toQString(guise.name).toUtf8().toPercentEncoding();
    return join({"monster", std::to_string(row), guise.look.key(), name.constData()}, ":");
}

std::vector<std::string> Notes::picturing(int row, const Picture& picture) {
    const std::string head = "picture:" + std::to_string(row);
    if (picture.isEmpty()) {
        return {head};
    }
    std::vector<std::string> annotations;
    annotations.reserve(stripCount);
    for (qsizetype index = 0; index < stripCount; ++index) {
        const QByteArray strip = picture.rgba().mid(index * stripSize, stripSize).toBase64();
        annotations.push_back(join({head, std::to_string(index), strip.constData()}, ":"));
    }
    return annotations;
}

Result<> Notes::add(const Tower& tower, std::string_view annotation) {
    const std::vector<std::string_view> parts = split(annotation, ":");
    const int number = parts.size() > 1 ? parseNumber<int>(parts[1]).value_or(-1) : -1;
    const auto isAboutMonster = [&](std::string_view kind, std::size_t fewest, std::size_t most) {
        return number >= 0 && number <= tower.boss() && parts[0] == kind &&
               parts.size() >= fewest && parts.size() <= most;
    };
    if (number >= 0 && annotation == marking(number)) {
        if (bookmarks.size() == mostBookmarks) {
            return failure(PHRASE("tower", "There can be only %1 bookmarks. Remove one first."),
                           mostBookmarks);
        }
        bookmarks.insert(number);
    } else if (annotation == unmarking(number)) {
        bookmarks.erase(number);
    } else if (isAboutMonster("picture", 2, 2)) {
        pictures[number] = {};
    } else if (isAboutMonster("picture", 4, 4)) {
        return addStrip(*this, number, parts[2], parts[3]);
    } else if (isAboutMonster("monster", 3, 4)) {
        const QByteArray encoded = toQString(parts.size() == 4 ? parts[3] : "").toUtf8();
        TRY_LET(look, readLook(parts[2]));
        TRY_LET(name, checkedName(QByteArray::fromPercentEncoding(encoded).constData()));
        guises[number] = {look, name};
    } else {
        return failure(PHRASE("tower", "“%1” is neither a bookmark nor a monster's name."),
                       excerpt(annotation));
    }
    return {};
}

Tower Notes::appliedTo(Tower tower) const {
    for (const auto& [row, guise] : guises) {
        tower.monsters[row].look = guise.look;
        tower.monsters[row].name = guise.name;
    }
    for (const auto& [row, picture] : pictures) {
        tower.monsters[row].picture = picture;
    }
    return tower;
}

} // namespace puzzlebox::tower
