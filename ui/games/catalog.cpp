#include "ui/games/catalog.h"

#include "ui/games/maze/entry.h"
#include "ui/games/minecube/entry.h"
#include "ui/games/sliding/entry.h"
#include "ui/games/tower/entry.h"
#include "ui/games/twenty48/entry.h"

namespace puzzlebox::ui {

UiCatalog uiCatalog() {
    static const std::array entries{
        &minecube::entry(), &sliding::entry(), &maze::entry(), &tower::entry(), &twenty48::entry(),
    };
    return entries;
}

} // namespace puzzlebox::ui
