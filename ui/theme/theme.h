#pragma once

#include "core/base/names.h"

#include <QColor>
#include <QFont>

namespace puzzlebox::ui {

enum class ThemeChoice { System, Light, Dark };
inline constexpr Names<ThemeChoice, 3> themeNames{{"system", "light", "dark"}};

enum class Tone { Plain, Muted, Accent, Good, Warning, Bad };

/// Feeds the palette, the style sheet and every painted board.
struct Theme {
    bool dark = false;
    QColor page;
    QColor card;
    QColor line;
    QColor text;
    QColor muted;
    QColor accent;
    QColor accentFill;
    QColor good;
    QColor warning;
    QColor bad;

    QColor operator[](Tone tone) const;
};

const Theme& lightTheme();
const Theme& darkTheme();
/// The one in use. Widgets learn of a change through QEvent::PaletteChange.
const Theme& theme();
void useTheme(ThemeChoice choice);

namespace gap {
inline constexpr int small = 8;
inline constexpr int medium = 16;
inline constexpr int large = 24;
} // namespace gap
inline constexpr int cardRadius = 12;
inline constexpr int controlRadius = 8;

/// The application's font, whose digits are of equal width.
QFont sizedFont(int pixels, QFont::Weight weight = QFont::Normal);

/// The WCAG ratio, from 1 to 21.
double contrast(const QColor& one, const QColor& other);
/// Near-black or white, whichever reaches 4.5:1 on `background`.
QColor readableOn(const QColor& background);
QColor mixed(const QColor& from, const QColor& to, double share);
QColor translucent(QColor colour, double opacity);

} // namespace puzzlebox::ui
