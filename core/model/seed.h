#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace puzzlebox {

/// A number, or words that stand for one.
class Seed {
public:
    explicit Seed(std::uint64_t number) : text_(std::to_string(number)), number_(number) {}

    static Result<Seed> parse(std::string_view text);
    /// Short enough to read out to a friend.
    static Seed random();

    const std::string& text() const { return text_; }
    std::uint64_t number() const { return number_; }
    Seed next() const { return Seed(number_ + 1); }

private:
    std::string text_;
    std::uint64_t number_;
};

} // namespace puzzlebox
