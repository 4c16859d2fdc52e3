#pragma once

#include "ui/actions/key_bindings.h"

/// Minecube's keys and preferences.
namespace puzzlebox::ui::minecube {

enum class ViewMode { Floors, Orbit, FirstPerson, Layers };
inline constexpr Names<ViewMode, 4> viewModeNames{{"floors", "orbit", "first-person", "layers"}};
inline const EnumPreference<ViewMode, 4> viewPreference{"minecube/view", viewModeNames};
inline const Preference<bool> showsMinesToFind{"minecube/minesToFind", false};
inline const Preference<bool> relativeKeys{"minecube/relativeKeys", true};
inline const Preference<bool> showsTrail{"minecube/trail", true};

/// A step as the player thinks of it; the camera says which direction that is.
enum class Way { Forward, Back, Left, Right, Up, Down };
inline constexpr std::array ways{Way::Forward, Way::Back, Way::Left,
                                 Way::Right,   Way::Up,   Way::Down};

namespace key {
/// Both in the order of `ways`.
inline constexpr std::array steps{
    Command{"minecube/forward", PHRASE("minecube", "Forward"), Qt::Key_W, Qt::Key_Up},
    Command{"minecube/back", PHRASE("minecube", "Back"), Qt::Key_S, Qt::Key_Down},
    Command{"minecube/left", PHRASE("minecube", "Left"), Qt::Key_A, Qt::Key_Left},
    Command{"minecube/right", PHRASE("minecube", "Right"), Qt::Key_D, Qt::Key_Right},
    Command{"minecube/up", PHRASE("minecube", "Up"), Qt::Key_E, Qt::Key_PageUp},
    Command{"minecube/down", PHRASE("minecube", "Down"), Qt::Key_Q, Qt::Key_PageDown}};
inline constexpr std::array cursorSteps{
    Command{"minecube/cursorForward", PHRASE("minecube", "Cursor forward"), Qt::SHIFT | Qt::Key_W,
            Qt::SHIFT | Qt::Key_Up},
    Command{"minecube/cursorBack", PHRASE("minecube", "Cursor back"), Qt::SHIFT | Qt::Key_S,
            Qt::SHIFT | Qt::Key_Down},
    Command{"minecube/cursorLeft", PHRASE("minecube", "Cursor left"), Qt::SHIFT | Qt::Key_A,
            Qt::SHIFT | Qt::Key_Left},
    Command{"minecube/cursorRight", PHRASE("minecube", "Cursor right"), Qt::SHIFT | Qt::Key_D,
            Qt::SHIFT | Qt::Key_Right},
    Command{"minecube/cursorUp", PHRASE("minecube", "Cursor up"), Qt::SHIFT | Qt::Key_E,
            Qt::SHIFT | Qt::Key_PageUp},
    Command{"minecube/cursorDown", PHRASE("minecube", "Cursor down"), Qt::SHIFT | Qt::Key_Q,
            Qt::SHIFT | Qt::Key_PageDown}};

inline constexpr Command mark{"minecube/mark", PHRASE("minecube", "Flag or mark"), Qt::Key_F};
inline constexpr Command nextMark{"minecube/nextMark", PHRASE("minecube", "Next kind of mark"),
                                  Qt::Key_M};
inline constexpr Command cursorHome{"minecube/cursorHome", PHRASE("minecube", "Select the player"),
                                    Qt::Key_G};
inline constexpr Command walk{"minecube/walk", PHRASE("minecube", "Walk there and open"),
                              Qt::Key_Return};
inline constexpr Command pause{"minecube/pause", PHRASE("commands", "Pause"), Qt::Key_P,
                               Qt::Key_Space};
inline constexpr Command analysis{"minecube/analysis", PHRASE("minecube", "Analysis"), Qt::Key_T};
inline constexpr Command focusClue{"minecube/focusClue", PHRASE("minecube", "Pin this number"),
                                   Qt::Key_K};
inline constexpr Command view{"minecube/view", PHRASE("minecube", "Next view"), Qt::Key_V};
inline constexpr Command slice{"minecube/slice", PHRASE("minecube", "Next slice axis"), Qt::Key_X};
inline constexpr Command lowerLayer{"minecube/lowerLayer",
                                    PHRASE("minecube", "Look at the floor below"), Qt::Key_1};
inline constexpr Command higherLayer{"minecube/higherLayer",
                                     PHRASE("minecube", "Look at the floor above"), Qt::Key_2};
inline constexpr Command radius{"minecube/radius", PHRASE("minecube", "Next focus radius"),
                                Qt::Key_R};
inline constexpr Command turnLeft{"minecube/turnLeft", PHRASE("minecube", "Turn left"), Qt::Key_Z};
inline constexpr Command turnRight{"minecube/turnRight", PHRASE("minecube", "Turn right"),
                                   Qt::Key_C};
inline constexpr Command faceLeft{
    "minecube/faceLeft", PHRASE("minecube", "Turn left, in first person"), {}, Qt::Key_Left};
inline constexpr Command faceRight{
    "minecube/faceRight", PHRASE("minecube", "Turn right, in first person"), {}, Qt::Key_Right};
inline constexpr Command zoomIn{"minecube/zoomIn", PHRASE("minecube", "Zoom in"),
                                Qt::CTRL | Qt::Key_Equal, Qt::Key_Period};
inline constexpr Command zoomOut{"minecube/zoomOut", PHRASE("minecube", "Zoom out"),
                                 Qt::CTRL | Qt::Key_Minus, Qt::Key_Comma};
inline constexpr Command followCamera{"minecube/followCamera",
                                      PHRASE("minecube", "Keys follow the camera"), Qt::Key_B};
inline constexpr Command centre{"minecube/centre", PHRASE("minecube", "Centre on the player"),
                                Qt::Key_N};
inline constexpr Command exploredOnly{"minecube/exploredOnly",
                                      PHRASE("minecube", "Explored cells only"), Qt::Key_O};
inline constexpr Command wholeCube{"minecube/wholeCube", PHRASE("minecube", "Show the whole cube"),
                                   Qt::Key_0};
inline constexpr Command legend{"minecube/legend", PHRASE("minecube", "Legend"), Qt::Key_L};
} // namespace key

} // namespace puzzlebox::ui::minecube
