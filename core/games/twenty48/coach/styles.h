#pragma once

#include "core/games/twenty48/board/board.h"

/// Ways to play without the engine, against which its grades are checked. The board has a move.
namespace puzzlebox::twenty48 {

/// Left, down, right and up in turn: the first legal one after `last`.
Direction circlingMove(const Board& board, Direction last);
/// Looks two slides ahead for tiles that snake down from the top left corner, and for room.
Direction cornerMove(const Board& board);

} // namespace puzzlebox::twenty48
