#pragma once

#include <QByteArray>
#include <QString>

#include <unordered_map>

namespace puzzlebox {

/// What an engine made of a game. One that was played on needs it anew, so its length is kept.
struct Cached {
    int length = 0;
    QByteArray bytes;
};

/// By the id of their game.
using CachedByGame = std::unordered_map<std::string, Cached>;

// `path` is a file in the cache folder. If it cannot be used, it is removed, and the results are
// worked out again.
CachedByGame readCache(const QString& path, std::string_view game);
void addToCache(const QString& path, std::string_view game, const CachedByGame& results);

} // namespace puzzlebox
