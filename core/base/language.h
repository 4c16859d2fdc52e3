#pragma once

#include "core/base/names.h"

namespace puzzlebox {

enum class Language { System, English, Chinese };
inline constexpr Names<Language, 3> languageNames{{"system", "en", "zh"}};

/// Installs the translations, Qt's own included. Qt then tells every widget.
void useLanguage(Language language);

} // namespace puzzlebox
