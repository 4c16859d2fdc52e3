#pragma once

#include "core/base/language.h"
#include "core/services/preferences.h"
#include "ui/theme/theme.h"

namespace puzzlebox::ui {

namespace preference {
inline const EnumPreference<Language, 3> language{"language", languageNames};
inline const EnumPreference<ThemeChoice, 3> theme{"theme", themeNames};
inline const Preference<bool> sound{"sound", true};
inline const Preference<bool> reducedMotion{"reducedMotion", false};
} // namespace preference

} // namespace puzzlebox::ui
