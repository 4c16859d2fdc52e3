#pragma once

#include "ui/board/manual.h"

namespace puzzlebox::ui::maze {

Manual howToPlay();

} // namespace puzzlebox::ui::maze
