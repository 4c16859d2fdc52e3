#pragma once

#include "core/services/preferences.h"
#include "ui/actions/key_bindings.h"

namespace puzzlebox::ui::tower {

inline const Preference<bool> picksUpItems{"tower/picksUpItems", true};
inline const Preference<bool> clearsFreeMonsters{"tower/clearsFreeMonsters", true};

namespace key {

inline constexpr Command up{"tower/up", PHRASE("tower", "Up"), Qt::Key_W, Qt::Key_Up};
inline constexpr Command down{"tower/down", PHRASE("tower", "Down"), Qt::Key_S, Qt::Key_Down};
inline constexpr Command left{"tower/left", PHRASE("tower", "Left"), Qt::Key_A, Qt::Key_Left};
inline constexpr Command right{"tower/right", PHRASE("tower", "Right"), Qt::Key_D, Qt::Key_Right};
inline constexpr Command lookUp{"tower/lookUp", PHRASE("tower", "Look at the floor above"),
                                Qt::Key_E, Qt::Key_PageUp};
inline constexpr Command lookDown{"tower/lookDown", PHRASE("tower", "Look at the floor below"),
                                  Qt::Key_Q, Qt::Key_PageDown};
inline constexpr Command teleport{"tower/teleport", PHRASE("tower", "Teleport to the floor shown"),
                                  Qt::Key_G};
inline constexpr Command pickaxe{"tower/pickaxe", PHRASE("tower", "Use a pickaxe"), Qt::Key_P};
inline constexpr Command flyer{"tower/flyer", PHRASE("tower", "Use a centre flyer"), Qt::Key_C};
inline constexpr Command manual{"tower/manual", PHRASE("tower", "Monster manual"), Qt::Key_X};
inline constexpr Command bookmark{"tower/bookmark", PHRASE("tower", "Add a bookmark"), Qt::Key_B};
inline constexpr Command recall{"tower/recall", PHRASE("tower", "Go to the last bookmark"),
                                Qt::Key_V};
inline constexpr Command maker{"tower/maker", PHRASE("tower", "Tower maker"), Qt::Key_M};

} // namespace key

} // namespace puzzlebox::ui::tower
