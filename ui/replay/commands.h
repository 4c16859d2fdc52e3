#pragma once

#include "ui/actions/commands.h"
#include "ui/actions/key_bindings.h"

namespace puzzlebox::ui::replay {

inline constexpr Command play{"replay/play", PHRASE("replay", "Play or pause"), Qt::Key_Space};
inline constexpr Command previous{
    "replay/previous", PHRASE("replay", "Previous move"), {}, Qt::Key_Left};
inline constexpr Command next{"replay/next", PHRASE("replay", "Next move"), {}, Qt::Key_Right};
inline constexpr Command first{"replay/first", PHRASE("replay", "To the start"), Qt::Key_Home};
inline constexpr Command last{"replay/last", PHRASE("replay", "To the end"), Qt::Key_End};
inline constexpr Command slower{"replay/slower", PHRASE("replay", "Slower"), Qt::Key_Minus};
inline constexpr Command faster{"replay/faster", PHRASE("replay", "Faster"), Qt::Key_Equal};
inline constexpr Command branch{"replay/branch", PHRASE("replay", "Continue from here"),
                                Qt::CTRL | Qt::Key_B};

inline CommandGroup commands() {
    return {PHRASE("replay", "Replay"),
            {&play, &previous, &next, &first, &last, &slower, &faster, &branch, &command::back}};
}

} // namespace puzzlebox::ui::replay
