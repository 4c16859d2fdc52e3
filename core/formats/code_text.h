#pragma once

#include "core/base/result.h"
#include "core/formats/bit_stream.h"

#include <optional>

/// Bits as text that survives a chat: "PB", a version, a length, the bits and a checksum, in
/// letters and digits alone. Every version keeps this frame, so that a newer code is known for what
/// it is.
namespace puzzlebox {

inline constexpr int codeVersion = 1;
/// Of the text that is searched.
inline constexpr std::size_t longestCodeText = std::size_t{8} << 20;

inline constexpr Phrase damagedCodePhrase =
    PHRASE("share", "This code is damaged: a character is wrong or missing. Ask for it again.");

std::string codeText(const Bits& bits, int version = codeVersion);

/// The bits of the first code in `text`, with up to four zeros after them; empty if nothing in it
/// looks like a code. Letter case, whatever is not a letter or a digit, and the words around the
/// code do not matter.
Result<std::optional<Bits>> findCode(std::string_view text);

} // namespace puzzlebox
