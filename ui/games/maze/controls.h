#pragma once

#include "ui/actions/key_bindings.h"

/// Echo Maze's keys and preferences.
namespace puzzlebox::ui::maze {

inline const Preference<bool> showLandings{"maze/showLandings", true};

namespace key {
inline constexpr Command left{"maze/left", PHRASE("maze", "Jump left"), Qt::Key_A, Qt::Key_Left};
inline constexpr Command right{"maze/right", PHRASE("maze", "Jump right"), Qt::Key_D,
                               Qt::Key_Right};
inline constexpr Command up{"maze/up", PHRASE("maze", "Jump up"), Qt::Key_W, Qt::Key_Up};
inline constexpr Command down{"maze/down", PHRASE("maze", "Jump down"), Qt::Key_S, Qt::Key_Down};
inline constexpr Command linkLeft{"maze/linkLeft", PHRASE("maze", "Take the link left"),
                                  Qt::SHIFT | Qt::Key_A, Qt::SHIFT | Qt::Key_Left};
inline constexpr Command linkRight{"maze/linkRight", PHRASE("maze", "Take the link right"),
                                   Qt::SHIFT | Qt::Key_D, Qt::SHIFT | Qt::Key_Right};
inline constexpr Command linkUp{"maze/linkUp", PHRASE("maze", "Take the link up"),
                                Qt::SHIFT | Qt::Key_W, Qt::SHIFT | Qt::Key_Up};
inline constexpr Command linkDown{"maze/linkDown", PHRASE("maze", "Take the link down"),
                                  Qt::SHIFT | Qt::Key_S, Qt::SHIFT | Qt::Key_Down};
inline constexpr Command linkOut{"maze/linkOut", PHRASE("maze", "Take the link outwards"),
                                 Qt::Key_Q};
inline constexpr Command linkIn{"maze/linkIn", PHRASE("maze", "Take the link inwards"), Qt::Key_E};
inline constexpr Command act{
    "maze/act", PHRASE("maze", "Take the portal or link, or use the cursor"), Qt::Key_Space};
inline constexpr Command retreat{"maze/retreat", PHRASE("maze", "Take a step back"),
                                 Qt::Key_Backspace};
inline constexpr Command join{"maze/join", PHRASE("maze", "Join the trails"), Qt::Key_J};
inline constexpr Command jumpTool{"maze/jumpTool", PHRASE("maze", "Jump"), Qt::Key_1};
inline constexpr Command backTool{"maze/backTool", PHRASE("maze", "Backwards"), Qt::Key_2};
inline constexpr Command pencilTool{"maze/pencilTool", PHRASE("maze", "Pencil"), Qt::Key_3};
inline constexpr Command eraseNotes{"maze/eraseNotes", PHRASE("maze", "Erase notes"),
                                    Qt::SHIFT | Qt::Key_Delete};
inline constexpr Command zoomIn{"maze/zoomIn", PHRASE("maze", "Zoom in"), Qt::CTRL | Qt::Key_Equal,
                                Qt::CTRL | Qt::Key_Plus};
inline constexpr Command zoomOut{"maze/zoomOut", PHRASE("maze", "Zoom out"),
                                 Qt::CTRL | Qt::Key_Minus};
inline constexpr Command fit{"maze/fit", PHRASE("maze", "Whole maze, or close up"), Qt::Key_F,
                             Qt::Key_0};
inline constexpr Command print{"maze/print", PHRASE("maze", "Print or save…"),
                               Qt::CTRL | Qt::Key_P};
} // namespace key

} // namespace puzzlebox::ui::maze
