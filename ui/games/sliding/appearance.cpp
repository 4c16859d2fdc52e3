#include "ui/games/sliding/appearance.h"

#include "ui/theme/theme.h"

#include <algorithm>

namespace puzzlebox::ui::sliding {
namespace {

struct SlotPreferences {
    explicit SlotPreferences(int slot) : group(QString("sliding/look%1/").arg(slot)) {}

    QString group;
    Preference<QStringList> tiles{group + "tiles"};
    Preference<QStringList> inks{group + "inks"};
    Preference<QString> blank{group + "blank"};
    Preference<int> gap{group + "gap", Appearance().gap};
    Preference<int> corner{group + "corner", Appearance().corner};
    Preference<int> font{group + "font", Appearance().font};
    Preference<bool> byGrids{group + "grids", false};
};

Appearance withColours(const std::array<QRgb, Appearance::layerCount>& colours) {
    Appearance appearance;
    std::ranges::copy(colours, appearance.tiles.begin());
    return appearance;
}

} // namespace

Appearance Appearance::rainbow() {
    return withColours({0xe74c3c, 0xe67e22, 0xf1c40f, 0x2ecc71, 0x1abc9c, 0x3498db, 0x6810fa,
                        0x8a5201, 0x767676, 0x5b2789, 0xff8685, 0xffc586, 0xfcf080, 0xc5ff98,
                        0x90fdde, 0x93d3ff, 0xc4925f, 0xdc98ff});
}

Appearance Appearance::pastel() {
    Appearance appearance = withColours(
        {0xfde5ff, 0xffceee, 0xffe1c9, 0xfdcda9, 0x98ffe1, 0x81ffd0, 0xa5e2ff, 0x81cdfe, 0xcfd0fe,
         0xbdbcfe, 0xff9798, 0xff494d, 0xb0ffb0, 0x81fd81, 0x95a403, 0x6d7600, 0xffd2cf, 0xfdb7b6});
    appearance.gap = 0;
    appearance.corner = 1;
    return appearance;
}

Appearance Appearance::grids() {
    Appearance appearance = withColours(
        {0xe8615a, 0x4a90e2, 0xf6b545, 0x4cc38a, 0xf49ac2, 0x8fd3f4, 0xb5651d, 0x1f7a5c, 0xa32638,
         0x2b4a9b, 0xfde68a, 0xbbe6a0, 0x9b6bd3, 0xcfc4f5, 0x8a8a8a, 0x1b9aaa, 0xc4925f, 0xdc98ff});
    appearance.byGrids = true;
    return appearance;
}

QColor Appearance::ink(int layer) const {
    return inks[layer].value_or(readableOn(tiles[layer]));
}

std::optional<Appearance> storedAppearance(const Preferences& preferences, int slot) {
    const SlotPreferences stored(slot);
    const QStringList tiles = preferences.get(stored.tiles);
    const QStringList inks = preferences.get(stored.inks);
    if (tiles.size() != Appearance::layerCount) {
        return std::nullopt;
    }
    Appearance appearance = Appearance::rainbow();
    for (int layer = 0; layer < Appearance::layerCount; ++layer) {
        if (const QColor tile = QColor::fromString(tiles[layer]); tile.isValid()) {
            appearance.tiles[layer] = tile;
        }
        if (const QColor ink = QColor::fromString(inks.value(layer)); ink.isValid()) {
            appearance.inks[layer] = ink;
        }
    }
    if (const QColor blank = QColor::fromString(preferences.get(stored.blank)); blank.isValid()) {
        appearance.blank = blank;
    }
    appearance.gap = std::clamp(preferences.get(stored.gap), 0, Appearance::widestGap);
    appearance.corner = std::clamp(preferences.get(stored.corner), 0, Appearance::roundestCorner);
    appearance.font =
        std::clamp(preferences.get(stored.font), Appearance::smallestFont, Appearance::largestFont);
    appearance.byGrids = preferences.get(stored.byGrids);
    return appearance;
}

void storeAppearance(Preferences& preferences, int slot, const Appearance& appearance) {
    QStringList tiles;
    QStringList inks;
    for (int layer = 0; layer < Appearance::layerCount; ++layer) {
        tiles << appearance.tiles[layer].name();
        inks << (appearance.inks[layer] ? appearance.inks[layer]->name() : "auto");
    }
    const SlotPreferences stored(slot);
    preferences.set(stored.tiles, tiles);
    preferences.set(stored.inks, inks);
    preferences.set(stored.blank, appearance.blank ? appearance.blank->name() : "none");
    preferences.set(stored.gap, appearance.gap);
    preferences.set(stored.corner, appearance.corner);
    preferences.set(stored.font, appearance.font);
    preferences.set(stored.byGrids, appearance.byGrids);
}

Appearance appearanceInUse(const Preferences& preferences) {
    return storedAppearance(preferences, 0).value_or(Appearance::rainbow());
}

} // namespace puzzlebox::ui::sliding
