#pragma once

#include "core/services/preferences.h"

#include <QColor>

#include <array>
#include <optional>

namespace puzzlebox::ui::sliding {

/// How the tiles look.
struct Appearance {
    /// The rows and columns of a 10×10 board, as it is solved.
    static constexpr int layerCount = 18;
    static constexpr int widestGap = 20;
    static constexpr int roundestCorner = 50;
    static constexpr int smallestFont = 20;
    static constexpr int largestFont = 70;

    std::array<QColor, layerCount> tiles;
    /// Where a layer has none, the text is dark or white, by contrast.
    std::array<std::optional<QColor>, layerCount> inks;
    /// Without one, the blank shows the card.
    std::optional<QColor> blank;
    /// Each in hundredths of a tile's side.
    int gap = 3;
    int corner = 4;
    int font = 50;
    /// Tiles are coloured by the half that they belong to, and not by their row or column.
    bool byGrids = false;

    static Appearance rainbow();
    static Appearance pastel();
    static Appearance grids();

    QColor ink(int layer) const;

    bool operator==(const Appearance&) const = default;
};

/// Slot 0 is the appearance in use, and the others are the player's own.
inline constexpr int customSlotCount = 3;
std::optional<Appearance> storedAppearance(const Preferences& preferences, int slot);
void storeAppearance(Preferences& preferences, int slot, const Appearance& appearance);
Appearance appearanceInUse(const Preferences& preferences);

} // namespace puzzlebox::ui::sliding
