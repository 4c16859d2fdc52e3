#pragma once

#include "ui/actions/key_bindings.h"

/// 2048's keys and preferences.
namespace puzzlebox::ui::twenty48 {

enum class Speed { Slow, Steady, Fast, Fastest };
inline constexpr Names<Speed, 4> speedNames{{"slow", "steady", "fast", "fastest"}};
inline const EnumPreference<Speed, 4> speedPreference{"2048/speed", speedNames, Speed::Steady};

namespace key {
inline constexpr Command up{"2048/up", PHRASE("2048", "Up"), Qt::Key_W, Qt::Key_Up};
inline constexpr Command down{"2048/down", PHRASE("2048", "Down"), Qt::Key_S, Qt::Key_Down};
inline constexpr Command left{"2048/left", PHRASE("2048", "Left"), Qt::Key_A, Qt::Key_Left};
inline constexpr Command right{"2048/right", PHRASE("2048", "Right"), Qt::Key_D, Qt::Key_Right};
inline constexpr Command autoplay{"2048/autoplay", PHRASE("2048", "Autoplay on or off"),
                                  Qt::Key_Space};
inline constexpr Command slower{"2048/slower", PHRASE("2048", "Slower autoplay"), Qt::Key_Minus};
inline constexpr Command faster{"2048/faster", PHRASE("2048", "Faster autoplay"), Qt::Key_Equal};
inline constexpr Command keepPlaying{"2048/keepPlaying", PHRASE("2048", "Keep playing"),
                                     Qt::Key_Return};
} // namespace key

} // namespace puzzlebox::ui::twenty48
