#include "core/base/rng.h"

#include <cassert>

namespace puzzlebox {

std::uint64_t Rng::next() {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
}

int Rng::below(int bound) {
    assert(bound > 0);
    const auto range = static_cast<std::uint64_t>(bound);
    const std::uint64_t biased = (0 - range) % range;
    std::uint64_t draw = next();
    while (draw < biased) {
        draw = next();
    }
    return static_cast<int>(draw % range);
}

std::uint64_t stableHash(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
    return hash;
}

} // namespace puzzlebox
