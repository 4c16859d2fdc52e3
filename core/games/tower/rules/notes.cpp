#include "core/games/tower/rules/notes.h"

#include "core/base/text.h"
#include "core/games/tower/world/part_json.h"

namespace puzzlebox::tower {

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

Result<> Notes::add(const Tower& tower, std::string_view annotation) {
    const std::vector<std::string_view> parts = split(annotation, ":");
    const int number = parts.size() > 1 ? parseNumber<int>(parts[1]).value_or(-1) : -1;
    if (number >= 0 && annotation == marking(number)) {
        if (bookmarks.size() == mostBookmarks) {
            return failure(PHRASE("tower", "There can be only %1 bookmarks. Remove one first."),
                           mostBookmarks);
        }
        bookmarks.insert(number);
    } else if (annotation == unmarking(number)) {
        bookmarks.erase(number);
    } else if ((parts.size() == 3 || parts.size() == 4) && parts[0] == "monster" && number >= 0 &&
               number <= tower.boss()) {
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
    return tower;
}

} // namespace puzzlebox::tower
