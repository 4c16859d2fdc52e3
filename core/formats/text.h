#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Small tools for the parsers of typed text. All text is UTF-8.
namespace puzzlebox {

inline constexpr std::string_view whitespace = " \t\r\n";
/// What may stand between the entries of a typed list.
inline constexpr std::string_view spacesAndCommas = " \t\r\n,";

/// The non-empty pieces between any of the separator characters.
std::vector<std::string_view> split(std::string_view text,
                                    std::string_view separators = whitespace);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);
std::string_view trimmed(std::string_view text);

/// Only ASCII letters change, whatever the locale.
std::string upperCase(std::string_view text);
std::string lowerCase(std::string_view text);

/// Turns what a Chinese input method or a word processor types (１, ／, −, ×, wide and
/// non-breaking spaces) into ASCII.
std::string halfWidth(std::string_view text);

/// Empty unless the whole text is one number that fits.
template <std::integral Number>
std::optional<Number> parseNumber(std::string_view text) {
    Number number{};
    const char* const end = text.data() + text.size();
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the end is passed too
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

} // namespace puzzlebox
