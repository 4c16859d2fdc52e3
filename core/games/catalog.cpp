#include "core/games/catalog.h"

#include "core/games/maze/game.h"
#include "core/games/minecube/game.h"
#include "core/games/sliding/game.h"
#include "core/games/tower/game.h"
#include "core/games/twenty48/game.h"

#include <array>

namespace puzzlebox {

Catalog catalog() {
    static const std::array games{&minecube::game(), &sliding::game(), &maze::game(),
                                  &tower::game(), &twenty48::game()};
    return games;
}

} // namespace puzzlebox
