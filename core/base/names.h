#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace puzzlebox {

/// The stored names of an enum's values, in their order. Files keep names, never numbers.
template <class Enum, std::size_t Count>
struct Names {
    std::array<std::string_view, Count> all;

    constexpr std::string_view operator[](Enum value) const {
        return all[static_cast<std::size_t>(value)];
    }

    constexpr std::optional<Enum> find(std::string_view name) const {
        const auto found = std::ranges::find(all, name);
        return found == all.end() ? std::nullopt
                                  : std::optional(static_cast<Enum>(found - all.begin()));
    }
};

} // namespace puzzlebox
