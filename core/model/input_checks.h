#pragma once

#include "core/formats/item_reader.h"
#include "core/model/game_info.h"

/// What is asked of any game's input before its rules see it.
namespace puzzlebox {

/// Of moves, or of a puzzle in a game's own notation.
Result<> checkNotationLength(std::string_view text);
Result<> checkMoveCount(std::size_t count);

/// Fails for a puzzle or position that is too long, or is meant for newer rules than ours.
Result<> checkItem(const GameInfo& info, const InputItem& item);

} // namespace puzzlebox
