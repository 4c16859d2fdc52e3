#pragma once

#include "core/games/tower/world/tower.h"

#include <map>
#include <set>

namespace puzzlebox::tower {

/// What a player adds to a game without moving.
struct Notes {
    struct Guise {
        Look look;
        std::string name;

        bool operator==(const Guise&) const = default;
    };

    static constexpr int mostBookmarks = 12;

    /// Frames of the game, which stay valid whatever is undone.
    std::set<int> bookmarks;
    /// By the monster's row.
    std::map<int, Guise> guises;
    /// Likewise. An empty one takes the tower's own away.
    std::map<int, Picture> pictures;
    /// The strips of a picture that have come so far.
    QByteArray strips;

    /// The annotations: "mark:12", "unmark:12" and "monster:3:bat_king:Old%20Tom".
    static std::string marking(int frame);
    static std::string unmarking(int frame);
    static std::string disguising(int row, const Guise& guise);
    /// A picture is too long for one: "picture:3:0:…" to "picture:3:7:…" are its strips in base64.
    /// "picture:3" is for none.
    static std::vector<std::string> picturing(int row, const Picture& picture);
    Result<> add(const Tower& tower, std::string_view annotation);

    /// The tower with its monsters as the player has named and drawn them.
    Tower appliedTo(Tower tower) const;

    bool operator==(const Notes&) const = default;
};

} // namespace puzzlebox::tower
