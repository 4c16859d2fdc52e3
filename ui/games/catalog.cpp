#include "ui/games/catalog.h"

#include "ui/games/sliding/entry.h"

namespace puzzlebox::ui {

UiCatalog uiCatalog() {
    static const std::array entries{
        &sliding::entry(),
    };
    return entries;
}

} // namespace puzzlebox::ui
