#pragma once

#include "ui/actions/key_bindings.h"

/// The sliding puzzle's keys and preferences.
namespace puzzlebox::ui::sliding {

/// In the order of GameInfo::inputModes.
enum class InputMode { Hover, Click, Keyboard };
inline constexpr Names<InputMode, 3> inputNames{{"hover", "click", "keyboard"}};

inline const EnumPreference<InputMode, 3> inputPreference{"sliding/input", inputNames,
                                                          InputMode::Click};
inline const Preference<bool> keysMoveBlank{"sliding/keysMoveBlank", false};
inline const Preference<bool> largeCursor{"sliding/largeCursor", false};

namespace key {
inline constexpr Command scramble{"sliding/scramble", PHRASE("sliding", "New scramble"),
                                  Qt::Key_Space};
inline constexpr Command up{"sliding/up", PHRASE("sliding", "Up"), Qt::Key_W, Qt::Key_Up};
inline constexpr Command down{"sliding/down", PHRASE("sliding", "Down"), Qt::Key_S, Qt::Key_Down};
inline constexpr Command left{"sliding/left", PHRASE("sliding", "Left"), Qt::Key_A, Qt::Key_Left};
inline constexpr Command right{"sliding/right", PHRASE("sliding", "Right"), Qt::Key_D,
                               Qt::Key_Right};
inline constexpr Command smaller{"sliding/smaller", PHRASE("sliding", "Smaller board"),
                                 Qt::Key_Comma};
inline constexpr Command larger{"sliding/larger", PHRASE("sliding", "Larger board"),
                                Qt::Key_Period};
inline constexpr Command input{"sliding/input", PHRASE("sliding", "Next input mode"), Qt::Key_M};
inline constexpr Command blind{"sliding/blind", PHRASE("sliding", "Blind on or off"), Qt::Key_N};
inline constexpr Command previousGroup{"sliding/previousGroup", PHRASE("sliding", "Previous group"),
                                       Qt::Key_G};
inline constexpr Command nextGroup{"sliding/nextGroup", PHRASE("sliding", "Next group"), Qt::Key_H};
inline constexpr Command scores{"sliding/scores", PHRASE("commands", "History"), Qt::Key_L};
inline constexpr Command cursor{"sliding/cursor", PHRASE("sliding", "Large cursor"), Qt::Key_C};
inline constexpr Command immerse{"sliding/immerse", PHRASE("sliding", "Hide the interface"),
                                 Qt::Key_Slash};
inline constexpr Command appearance{"sliding/appearance", PHRASE("sliding", "Personalise…"),
                                    Qt::Key_P};
} // namespace key

} // namespace puzzlebox::ui::sliding
