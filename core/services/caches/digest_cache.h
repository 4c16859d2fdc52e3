#pragma once

#include "core/coaching/coach.h"

#include <unordered_map>

namespace puzzlebox {

/// A game that was played on has another digest, so its length is kept with it.
struct DatedDigest {
    int length = 0;
    Digest digest;
};

/// By the id of their game.
using Digests = std::unordered_map<std::string, DatedDigest>;

// `folder` is the cache folder.
Digests readDigests(const QString& folder, std::string_view game);
void addDigests(const QString& folder, std::string_view game, const Digests& digests);

} // namespace puzzlebox
